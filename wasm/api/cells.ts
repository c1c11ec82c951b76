import type { Cell } from './types.js';

/** Two missing cells are the same too. */
export function sameCell(one: Cell | undefined, other: Cell | undefined): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

export function includesCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

/** The cell at an index of a row-major grid. */
export function cellOfIndex(at: number, cols: number): Cell {
  return [Math.floor(at / cols) + 1, (at % cols) + 1];
}
