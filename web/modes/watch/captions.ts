import type { Board, Sheet } from '#wasm';
import { blockAround, type Call, callsAt, KINDS, type KindName, type Order } from '#wasm';
import type { Solution } from '../../state/solver.js';
import type { Caption } from '../mode.js';
import { stepTitle } from '../parts/caption.js';
import { counted, figure, QUARTERS, sides } from '../parts/words.js';

type Describe = (sheet: Sheet, step: number, order: Order) => string;

const golomb: Describe = ({ board }, step, order) => {
  const { square, gap } = callsAt(board, order, step).at(-1) as Call;
  if (square.rows === 2)
    return `This ${sides(square)} square’s taken cell is at its ${QUARTERS[gap]}, so one piece covers the rest.`;
  if (step === 1)
    return `The pillar is in the ${QUARTERS[gap]} quarter, so the first piece takes a cell from each of the other three.`;
  return `This ${sides(square)} square’s taken cell is in its ${QUARTERS[gap]} quarter, so the new piece takes a cell from the other three.`;
};

const sashigane: Describe = (sheet, step) =>
  `An L along two sides grows the ${sides({ rows: step, cols: step })} square to ${sides(sheet.boundsAt(step))}.`;

const tetromino: Describe = (sheet, step) => {
  const block = blockAround(sheet.board, step);
  const piece = sheet.boundsAt(step);
  const area = block.rows * block.cols;
  if (area === 4) return 'An I fills the next four cells of a strip one cell wide.';
  if (area === 8) return `Two Ls lock together into a ${sides(block)} block. This is one of them.`;
  return `Two Ls and an I make a ${sides(block)} block. This is ${piece.rows * piece.cols === 4 ? 'the I' : 'one of the Ls'}.`;
};

const tromino: Describe = ({ board }, step) => {
  const block = blockAround(board, step);
  if (block.rows * block.cols === 6) return `Two Ls lock together into a ${sides(block)} brick. This is one of them.`;
  return `This piece belongs to the ${sides(block)} core, which is left when all the strips of bricks are cut away.`;
};

const custom: Describe = (sheet, step) => {
  const { top } = sheet.boundsAt(step);
  return `The tiling was found by search, and is shown in reading order. This piece starts in row ${top + 1}.`;
};

const DESCRIBE: Record<KindName, Describe> = { golomb, sashigane, tetromino, tromino, custom };

export function freeCells({ rows, cols, holes }: Board): bigint {
  return BigInt(rows) * BigInt(cols) - BigInt(holes.length);
}

/** Says what a step does, or why there is no tiling to show. */
export function captionFor({ sheet, outcome }: Solution, step: number, order: Order): Caption {
  if (outcome.status === 'impossible') return { title: 'This board cannot be tiled', text: outcome.reason };
  if (outcome.status === 'unknown')
    return { title: 'No answer', text: `${outcome.reason} There may or may not be a tiling.` };
  if (outcome.status === 'searching')
    return { title: 'Searching…', text: 'Looking for a tiling, or for a reason why there is none.' };
  const { board, stepCount } = sheet;
  if (stepCount === 0) return { title: 'Nothing to cover', text: 'This board has no free cell, so it needs no piece.' };
  if (step === 0)
    return {
      title: `${counted(stepCount, 'piece')} to place`,
      text: `There are ${figure(freeCells(board))} cells to cover, each exactly once.`,
    };
  return {
    title: stepTitle(step, stepCount),
    text:
      step < stepCount
        ? DESCRIBE[board.kind](sheet, step, order)
        : `Done: the ${figure(freeCells(board))} free cells are covered with ${KINDS[board.kind].pieces}, each cell exactly once.`,
  };
}
