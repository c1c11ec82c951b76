import type { Area, Board, Cell, Mark, Sheet } from '#wasm';
import { blockAround, type Call, callsAt, KINDS, type KindName, type Order, pieceAt, sameCell } from '#wasm';
import type { Solution } from '../../state/solver.js';
import type { Caption } from '../mode.js';
import { calendarQuestion } from '../parts/calendar.js';
import { stepTitle } from '../parts/caption.js';
import { givenPieces } from '../parts/shape.js';
import { counted, figure, QUARTERS, sides } from '../parts/words.js';

/** What a step does, and the marks on what that sentence speaks of. */
type Describe = (sheet: Sheet, step: number, order: Order) => [text: string, ...marks: Mark[]];

/** A piece with a larger box than this is plain to see without an outline. */
const LARGEST_OUTLINED = 4096;

/** A call's square and its taken cell. The pillar needs no ring. */
export function callMarks({ holes }: Board, { square, taken }: Call): Mark[] {
  const ring: Mark[] = sameCell(taken, holes[0]) ? [] : [{ style: 'taken', cells: [taken] }];
  return [{ style: 'quarters', area: square }, ...ring];
}

const frame = (area: Area): Mark => ({ style: 'frame', area });

const golomb: Describe = ({ board }, step, order) => {
  const call = callsAt(board, order, step).at(-1) as Call;
  const [square, place] = [`This ${sides(call.square)} square`, QUARTERS[call.gap]];
  const [cut, ...ring] = callMarks(board, call) as [Mark];
  if (call.square.rows === 2)
    return [`${square}’s taken cell is at its ${place}, so one piece covers the rest.`, frame(call.square), ...ring];
  const text =
    step === 1
      ? `The pillar is in the ${place} quarter, so the first piece takes a cell from each of the other three.`
      : `${square}’s taken cell is in its ${place} quarter, so the new piece takes a cell from the other three.`;
  return [text, cut, ...ring];
};

const sashigane: Describe = (sheet, step) => {
  const square = sheet.boundsAt(step);
  return [
    `An L along two sides grows the ${sides({ rows: step, cols: step })} square to ${sides(square)}.`,
    frame(square),
  ];
};

const tetromino: Describe = (sheet, step) => {
  const block = blockAround(sheet.board, step);
  const piece = sheet.boundsAt(step);
  const area = block.rows * block.cols;
  if (area === 4) return ['An I fills the next four cells of a strip one cell wide.'];
  if (area === 8) return [`Two Ls lock together into a ${sides(block)} block. This is one of them.`, frame(block)];
  const which = piece.rows * piece.cols === 4 ? 'the I' : 'one of the Ls';
  return [`Two Ls and an I make a ${sides(block)} block. This is ${which}.`, frame(block)];
};

const tromino: Describe = ({ board }, step) => {
  const block = blockAround(board, step);
  if (block.rows * block.cols === 6)
    return [`Two Ls lock together into a ${sides(block)} brick. This is one of them.`, frame(block)];
  if (block.rows === board.rows && block.cols === board.cols)
    return [`This ${sides(board)} board is one of the small cases, which are solved directly, piece by piece.`];
  return [
    `This piece belongs to the ${sides(block)} core, which is left when the bricks around it are cut away.`,
    frame(block),
  ];
};

const searched: Describe = (sheet, step) => [
  givenPieces(sheet.board).some(([cell]) => cell && pieceAt(sheet, cell)?.step === step)
    ? 'This piece was given with the board.'
    : `The tiling was found by search, and is shown in reading order. This piece starts in row ${sheet.boundsAt(step).top + 1}.`,
];

const CONSTRUCTIONS: Partial<Record<KindName, Describe>> = { golomb, sashigane, tetromino, tromino };
const constructed: Describe = (sheet, step) => [`This piece starts in row ${sheet.boundsAt(step).top + 1}.`];

function describe({ sheet, found }: Solution, step: number, order: Order): ReturnType<Describe> {
  return (found ? searched : (CONSTRUCTIONS[sheet.board.kind] ?? constructed))(sheet, step, order);
}

function outlineOf(sheet: Sheet, step: number): Mark[] {
  const box = sheet.boundsAt(step);
  if (box.rows * box.cols > LARGEST_OUTLINED) return [];
  const patch = sheet.patch(box, 0);
  const cells = [...patch.cells].flatMap((piece, at): Cell[] =>
    piece && patch.stepOf(piece) === step
      ? [[box.top + 1 + Math.floor(at / box.cols), box.left + 1 + (at % box.cols)]]
      : [],
  );
  return [{ style: 'piece', cells }];
}

/** The marks that go with a step's caption. */
export function captionMarks(solution: Solution, step: number, order: Order): Mark[] {
  const { sheet } = solution;
  if (step === 0 || step >= sheet.stepCount) return [];
  const [, ...marks] = describe(solution, step, order);
  return [...marks, ...outlineOf(sheet, step)].map((mark) => ({ ...mark, fleeting: true }));
}

export function questionFor(board: Board): string {
  const { kind, holes, statement } = board;
  const { pieces, hole, holeName } = KINDS[kind];
  const cells = holes.length === 0 ? 'cell' : hole === 'never' ? 'free cell' : `cell but the ${holeName}`;
  const slack = statement.bare ? `, or all but ${figure(statement.bare)}` : '';
  return calendarQuestion(board) ?? `Can ${pieces} cover every ${cells}${slack}, with no overlap?`;
}

export function freeCells({ rows, cols, holes }: Board): bigint {
  return BigInt(rows) * BigInt(cols) - BigInt(holes.length);
}

function ending({ sheet: { board }, found }: Solution): string {
  const free = freeCells(board);
  const bare = found ? found.labels.reduce((sum, label) => (label ? sum : sum + 1), -board.holes.length) : 0;
  const left = `${counted(bare, 'cell')} of ${figure(free)} ${bare === 1 ? 'stays' : 'stay'} bare.`;
  if (found?.proved !== undefined && bare > 0)
    return `${left} ${found.proved ? 'That is proved to be the best.' : 'That is the best found in the time, and is not proved best.'}`;
  const done = bare
    ? `Done: ${left}`
    : `Done: the ${figure(free)} free cells are covered with ${KINDS[board.kind].pieces}, each cell exactly once.`;
  if (found?.uniform === undefined) return done;
  return `${done} ${found.uniform ? 'It was drawn at random, with every tiling equally likely.' : 'It is random, but not every tiling was equally likely.'}`;
}

/** Says what a step does, or why there is no tiling to show. */
export function captionFor(solution: Solution, step: number, order: Order): Caption {
  const { sheet, outcome } = solution;
  if (outcome.status === 'impossible') return { title: 'This board cannot be tiled', text: outcome.reason };
  if (outcome.status === 'unknown')
    return { title: 'No answer', text: `${outcome.reason} There may or may not be a tiling.` };
  if (outcome.status === 'searching')
    return { title: 'Searching…', text: 'Looking for a tiling, or for a reason why there is none.' };
  const { board, stepCount } = sheet;
  if (stepCount === 0 && freeCells(board) > 0) return { title: 'No piece is laid', text: ending(solution) };
  if (stepCount === 0) return { title: 'Nothing to cover', text: 'This board has no free cell, so it needs no piece.' };
  if (step === 0)
    return {
      title: `${counted(stepCount, 'piece')} to place`,
      text: `There are ${figure(freeCells(board))} cells to cover, each ${board.statement.bare || solution.found?.bare ? 'at most' : 'exactly'} once.`,
    };
  return {
    title: stepTitle(step, stepCount),
    text: step < stepCount ? describe(solution, step, order)[0] : ending(solution),
  };
}
