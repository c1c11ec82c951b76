import { coordinate, refuse, size, typeName } from './arguments.js';
import { type Board, readProblem } from './board.js';
import { callEngine } from './engine.js';
import { TilingError } from './error.js';
import { MAX_LAZY_ORDER, MAX_ORDER } from './kinds.js';
import type { Impossible, Problem, Tiling } from './types.js';

/** Validates a Golomb floor and returns its side. */
function floorSide(k: number, r: number, c: number, maxOrder: number): number {
  const side = 2 ** size('k', k, 0, maxOrder);
  coordinate('r', r, side, 'rows');
  coordinate('c', c, side, 'columns');
  return side;
}

/**
 * Tiles a 2^k × 2^k floor around a pillar at row `r`, column `c` with L-trominoes. k is 0 to 13.
 * Returns the labels row by row, in `out` if given, which must have length 4^k.
 */
export function tile(k: number, r: number, c: number, out?: Uint32Array): Uint32Array {
  const cells = floorSide(k, r, c, MAX_ORDER) ** 2;
  if (out !== undefined && (typeName(out) !== 'Uint32Array' || out.length !== cells)) {
    refuse('out', `a Uint32Array of length ${cells}`, out);
  }
  const labels = out ?? new Uint32Array(cells);
  callEngine((engine) => engine.tile(k, r, c, labels));
  return labels;
}

/** The label that `tile(k, r, c)` puts on one cell, in O(k) time. k is 0 to 27. */
export function labelAt(k: number, r: number, c: number, row: number, col: number): number {
  const side = floorSide(k, r, c, MAX_LAZY_ORDER);
  coordinate('row', row, side, 'rows');
  coordinate('col', col, side, 'columns');
  return callEngine((engine) => engine.labelAt(k, r, c, row, col));
}

export function constructBoard(board: Board): Tiling | Impossible {
  const { problem, rows, cols } = board;
  if (problem.kind === 'custom') {
    throw new TilingError('bad-argument', "kind must not be 'custom': such a board has no construction, so use solve");
  }
  if (problem.kind !== 'golomb') return callEngine((engine) => engine.construct(board));
  // Through tile, so that the grid is never held twice.
  const pieceCount = callEngine((engine) => engine.golombPieceCount(problem.k));
  return { status: 'tiled', rows, cols, pieceCount, labels: tile(problem.k, problem.r, problem.c) };
}

/** Tiles a board of any kind but `custom` in linear time, or says why that is impossible. */
export function construct(problem: Problem): Tiling | Impossible {
  return constructBoard(readProblem(problem));
}
