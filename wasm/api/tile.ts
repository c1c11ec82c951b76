import createTiler, { type MainModule } from '#tiler';
import binary from '#tiler.wasm';
import { coordinate, refuse, size, typeName } from './arguments.js';
import { bytesOfBase64, noWebAssembly } from './binary.js';

// Nothing here may import the full engine: a bundle that wants only these two leaves it out.

export const MAX_ORDER = 13;
/** Floors up to here can be looked at without being stored. */
export const MAX_LAZY_ORDER = 27;

let started: MainModule | undefined;

function tiler(): MainModule {
  try {
    started ??= createTiler({ wasmBinary: bytesOfBase64(binary) });
  } catch {
    throw noWebAssembly();
  }
  return started;
}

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
  tiler().tile(k, r, c, labels);
  return labels;
}

/** The label that `tile(k, r, c)` puts on one cell, in O(k) time. k is 0 to 27. */
export function labelAt(k: number, r: number, c: number, row: number, col: number): number {
  const side = floorSide(k, r, c, MAX_LAZY_ORDER);
  coordinate('row', row, side, 'rows');
  coordinate('col', col, side, 'columns');
  return tiler().labelAt(k, r, c, row, col);
}
