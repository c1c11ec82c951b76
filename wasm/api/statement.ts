import type { StatedPiece, Statement } from '#engine';
import { flag, list, numberOrNaN, oneOf, record, refuse } from './arguments.js';
import { KIND_NAMES } from './kinds.js';

// Only JavaScript's own types are checked here, and that nothing huge is copied. The rules are in C++.

const LONGEST_LIST = 250_000;
const MOST_PIECES = 1024;
const LONGEST_SHAPE = 2 ** 14;

function given(value: unknown): number | undefined {
  return value === undefined ? value : numberOrNaN(value);
}

export function readPair(name: string, value: unknown): unknown[] {
  return Array.isArray(value) && value.length === 2 ? value : refuse(name, 'a [row, col] pair', value);
}

function statedHoles(value: unknown): Float64Array {
  const holes = list('holes', value, LONGEST_LIST);
  const numbers = new Float64Array(2 * holes.length);
  for (const [i, hole] of holes.entries()) numbers.set(readPair(`holes[${i}]`, hole).map(numberOrNaN), 2 * i);
  return numbers;
}

function statedPiece(value: unknown, index: number): StatedPiece {
  const name = `pieces[${index}]`;
  const { shape, count, rotate, flip } = record(name, value);
  if (typeof shape !== 'string') refuse(`${name}.shape`, "a string such as '##/#.'", shape);
  if (shape.length > LONGEST_SHAPE) refuse(`${name}.shape`, `at most ${LONGEST_SHAPE} characters`, shape, 'too-large');
  return {
    shape,
    count: given(count),
    rotate: flag(`${name}.rotate`, rotate) ?? true,
    flip: flag(`${name}.flip`, flip) ?? true,
  };
}

/** A copy of a problem that can cross into the engine. */
export function statementOf(problem: Record<string, unknown>): Statement {
  const { kind, k, n, rows, cols, r, c, holes, pieces } = problem;
  return {
    kind: oneOf('kind', kind, KIND_NAMES),
    k: given(k),
    n: given(n),
    rows: given(rows),
    cols: given(cols),
    r: given(r),
    c: given(c),
    holes: holes === undefined ? holes : statedHoles(holes),
    pieces: pieces === undefined ? pieces : list('pieces', pieces, MOST_PIECES).map(statedPiece),
  };
}
