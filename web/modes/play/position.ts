import type { Board, Cell } from '#wasm';
import { areaAround, cellOfIndex, checkBoard, refuse, TilingError } from '#wasm';
import { decodeShape, encodeShape, partsOf } from '../../state/values.js';
import { cellsOfShape, shapeOfCells } from '../parts/shape.js';

/** The cells of each piece on the board, in the order of play. */
export type Position = readonly (readonly Cell[])[];

export function isOnBoard({ rows, cols }: Board, [row, col]: Cell): boolean {
  return row >= 1 && row <= rows && col >= 1 && col <= cols;
}

export function indexOf({ cols }: Board, [row, col]: Cell): number {
  return (row - 1) * cols + col - 1;
}

export function labelsOf(board: Board, position: Position): Uint32Array {
  const labels = new Uint32Array(board.rows * board.cols);
  for (const [i, cells] of position.entries()) for (const cell of cells) labels[indexOf(board, cell)] = i + 1;
  return labels;
}

function illegal(name: string, why: string): TilingError {
  return new TilingError('bad-argument', `${name} must be a legal position, but ${why}`);
}

function refuseIllegal(name: string, board: Board, labels: ArrayLike<number>): void {
  const [fault] = checkBoard(board, labels, false).faults;
  if (fault) throw illegal(name, fault.message);
}

export function positionOfLabels(board: Board, labels: ArrayLike<number>): Position {
  refuseIllegal('labels', board, labels);
  const pieces = new Map<number, Cell[]>();
  for (const [at, label] of Array.from(labels).entries()) {
    if (label !== 0) pieces.set(label, [...(pieces.get(label) ?? []), cellOfIndex(at, board.cols)]);
  }
  return [...pieces].sort((a, b) => a[0] - b[0]).map(([, cells]) => cells);
}

/** Each piece as its shape and the top left corner of its box: '2.3.xx-xo'. */
export function encodePosition(position: Position): string | undefined {
  const parts = position.map((cells) => {
    const { top, left } = areaAround(cells);
    return `${top + 1}.${left + 1}.${encodeShape(shapeOfCells(cells))}`;
  });
  return parts.join('_') || undefined;
}

export function decodePosition(name: string, board: Board, text = ''): Position {
  const covered = new Set<number>();
  const position = partsOf(name, text).map((part, i) => {
    const [, row, col, shape] = part.match(/^(\d+)\.(\d+)\.([xo-]+)$/) ?? [];
    if (!shape?.includes('x')) refuse(name, "pieces such as '2.3.xx-xo', joined by '_'", part);
    const cells = cellsOfShape(decodeShape(shape), [Number(row), Number(col)]);
    for (const cell of cells) {
      if (!isOnBoard(board, cell)) throw illegal(name, `piece ${i + 1} leaves the board`);
      if (covered.has(indexOf(board, cell))) throw illegal(name, `piece ${i + 1} overlaps another at (${cell})`);
      covered.add(indexOf(board, cell));
    }
    return cells;
  });
  refuseIllegal(name, board, labelsOf(board, position));
  return position;
}
