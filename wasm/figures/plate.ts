import type { Board } from '../api/board.js';
import { TilingError } from '../api/error.js';
import type { Cell, Fault } from '../api/types.js';
import { type Loop, labelPoint, outlinesOf, traceOutlines } from './outline.js';
import { colouring, PAPER, type Palette } from './palette.js';
import { placedCells, type Sheet, wholeBoard } from './sheet.js';

const MAX_CELLS = 2 ** 20;

export interface PlateOptions {
  step: number;
  showLabels: boolean;
  palette: Palette;
  faults: readonly Pick<Fault, 'message' | 'cells'>[];
  /** The cells of a colouring. */
  shaded?: readonly Cell[];
}

/** A vector figure as shapes, before it is written in one language or another. */
export interface Plate {
  board: Board;
  title: string;
  colours: typeof PAPER;
  pieces: { fill: string; loops: Loop[] }[];
  shaded: Loop[];
  labels: { text: string; x: number; y: number; on: string }[];
  faults: { message: string; loops: Loop[] }[];
}

const GREY_PAPER = { floor: '#ffffff', grid: '#dddddd', ink: '#222222', accent: '#000000', fault: '#000000' };

function tooLarge(what: string, most: number, got: number): TilingError {
  return new TilingError(
    'too-large',
    `this vector figure can have at most ${most} ${what}, got ${got}; use a smaller board, or a PNG from the page`,
  );
}

export function refuseLargeBoard({ rows, cols }: Board): void {
  if (rows * cols > MAX_CELLS) throw tooLarge('cells', MAX_CELLS, rows * cols);
}

export function plateOf(
  sheet: Sheet,
  { step, showLabels, palette, faults, shaded = [] }: PlateOptions,
  maxPieces: number,
): Plate {
  const { board } = sheet;
  refuseLargeBoard(board);
  if (step > maxPieces) throw tooLarge('pieces', maxPieces, step);
  const patch = sheet.patch(wholeBoard(board), 0);
  const { colours, toneOf } = colouring(sheet, patch, palette, false);
  const pieces: Plate['pieces'] = [];
  const labels: Plate['labels'] = [];
  let loopCount = 0;
  traceOutlines(placedCells(patch, step), patch.area, (piece, loop) => {
    // A wrong answer may scatter a few labels over the whole board.
    if (++loopCount > 2 * maxPieces) throw tooLarge('outlines', 2 * maxPieces, loopCount);
    const fill = colours[toneOf(piece)] as string;
    const index = patch.stepOf(piece) - 1;
    pieces[index] ??= { fill, loops: [] };
    pieces[index].loops.push([...loop]);
    const [x, y] = labelPoint(loop);
    if (showLabels) labels.push({ text: patch.nameOf(piece), x, y, on: fill });
  });
  return {
    board,
    title: `Board of ${board.rows} × ${board.cols} with ${step} ${step === 1 ? 'piece' : 'pieces'}`,
    colours: palette === 'grey' ? GREY_PAPER : PAPER,
    pieces,
    shaded: outlinesOf(shaded),
    labels,
    faults: faults.map(({ message, cells }) => ({ message, loops: outlinesOf(cells) })),
  };
}

/** The font size, in cells, at which a label fits in its cell. */
export function labelSize(text: string): number {
  return Math.min(0.38, 1.25 / text.length);
}

export function short(value: number): string {
  return String(Math.round(value * 1000) / 1000);
}
