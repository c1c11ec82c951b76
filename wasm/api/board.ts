import { coordinate, flag, list, oneOf, record, refuse, size, whole } from './arguments.js';
import { callEngine } from './engine.js';
import { TilingError } from './error.js';
import { KIND_NAMES, KINDS, type KindName } from './kinds.js';
import type { Cell, Piece, Problem } from './types.js';

const MAX_PIECES = 64;
const LONGEST_SHAPE = 2 ** 14;

/** A problem that has been validated, in one form for every kind. It is what the engine takes. */
export interface Board {
  kind: KindName;
  rows: number;
  cols: number;
  holes: Cell[];
  pieces: Piece[];
  /** A copy, with nothing but the kind's own fields. */
  problem: Problem;
}

/** One of a board's distinct pieces. `limit` is how many may be used. */
export interface Stock {
  shapes: string[];
  limit?: number;
}

export function stockOf(board: Board): Stock[] {
  return callEngine((engine) => engine.piecesOf({ ...board, holes: [] }));
}

export function readCell(name: string, value: unknown, rows: number, cols: number): Cell {
  if (!Array.isArray(value) || value.length !== 2) refuse(name, 'a [row, col] pair', value);
  return [coordinate(`${name}[0]`, value[0], rows, 'rows'), coordinate(`${name}[1]`, value[1], cols, 'columns')];
}

function readHoles(value: unknown, rows: number, cols: number): Cell[] {
  const cells = list('holes', value, KINDS.custom.maxCells).map((cell, i) => readCell(`holes[${i}]`, cell, rows, cols));
  return [...new Map(cells.map((cell) => [cell[0] * cols + cell[1], cell])).values()];
}

function readPiece(value: unknown, index: number): Piece {
  const name = `pieces[${index}]`;
  const { shape, count, rotate, flip } = record(name, value);
  if (typeof shape !== 'string') refuse(`${name}.shape`, "a string such as '##/#.'", shape);
  if (shape.length > LONGEST_SHAPE) refuse(`${name}.shape`, `at most ${LONGEST_SHAPE} characters`, shape, 'too-large');
  return {
    shape,
    ...(count !== undefined && { count: whole(`${name}.count`, count, 0, KINDS.custom.maxCells) }),
    ...(rotate !== undefined && { rotate: flag(`${name}.rotate`, rotate) }),
    ...(flip !== undefined && { flip: flag(`${name}.flip`, flip) }),
  };
}

/** Ignoring one of these would answer a different question from the one asked. */
function refuseForeignFields(kind: KindName, given: Record<string, unknown>): void {
  const foreign = [
    ...(kind === 'custom' ? [] : ['holes', 'pieces']),
    ...(KINDS[kind].hole === 'never' ? ['r', 'c'] : []),
  ];
  const name = foreign.find((field) => given[field] !== undefined);
  if (name) throw new TilingError('bad-argument', `a ${kind} problem has no ${name}`);
}

/** With `lazy`, also allows the floors that are too large to store. */
export function readProblem(value: unknown, lazy = false): Board {
  const given = record('problem', value);
  const kind = oneOf('kind', given.kind, KIND_NAMES);
  const { size: sizeFields, hole, maxCells } = KINDS[kind];
  refuseForeignFields(kind, given);

  const problem: Record<string, unknown> = { kind };
  const [rows = 0, cols = rows] = sizeFields.map(({ name, min, max, lazyMax = max, side }) => {
    const checked = size(name, given[name], min, lazy ? lazyMax : max);
    problem[name] = checked;
    return side(checked);
  });
  if (rows * cols > maxCells) {
    throw new TilingError('too-large', `rows × cols must be at most ${maxCells} cells, got ${rows} × ${cols}`);
  }

  const board: Board = { kind, rows, cols, holes: [], pieces: [], problem: problem as Problem };
  if (hole === 'always' || given.r !== undefined || given.c !== undefined) {
    const r = coordinate('r', given.r, rows, 'rows');
    const c = coordinate('c', given.c, cols, 'columns');
    Object.assign(problem, { r, c });
    board.holes = [[r, c]];
  }
  if (kind === 'custom') {
    problem.holes = board.holes = given.holes === undefined ? [] : readHoles(given.holes, rows, cols);
    problem.pieces = board.pieces = list('pieces', given.pieces, MAX_PIECES).map(readPiece);
    if (board.pieces.length === 0) refuse('pieces', 'a list of at least one piece', given.pieces);
    stockOf(board);
  }
  return board;
}

/** The problem of a kind with these sides and, if it has one, this hole. */
export function problemWith(kind: KindName, rows: number, cols: number, hole?: Cell): Problem {
  const sizes = KINDS[kind].size.map(({ name, value }, i) => [name, value(i === 0 ? rows : cols)]);
  return { kind, ...Object.fromEntries(sizes), ...(hole && { r: hole[0], c: hole[1] }) };
}
