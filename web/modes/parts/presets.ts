import type { Cell, Piece, Problem } from '#wasm';
import { cellOfIndex, KINDS } from '#wasm';

const PENTOMINOES = {
  F: '.##/##./.#.',
  I: '#####',
  L: '####/#...',
  N: '###./..##',
  P: '###/##.',
  T: '###/.#./.#.',
  U: '#.#/###',
  V: '#../#../###',
  W: '#../##./.##',
  X: '.#./###/.#.',
  Y: '####/.#..',
  Z: '##./.#./.##',
};

/** Shapes by name. */
export const TRAY: Record<string, string> = {
  Monomino: '#',
  Domino: '##',
  'I-tromino': '###',
  'L-tromino': '##/#.',
  'I-tetromino': '####',
  'O-tetromino': '##/##',
  'T-tetromino': '###/.#.',
  'L-tetromino': '###/#..',
  'S-tetromino': '##./.##',
  ...Object.fromEntries(Object.entries(PENTOMINOES).map(([letter, shape]) => [`${letter}-pentomino`, shape])),
};

function custom(rows: number, cols: number, pieces: Piece[], holes: Cell[] = []): Problem {
  return { kind: 'custom', rows, cols, holes, pieces };
}

const ONE_OF_EACH = Object.values(PENTOMINOES).map((shape) => ({ shape, count: 1 }));

const AZTEC_CORNERS = Array.from({ length: 64 }, (_, i) => cellOfIndex(i, 8)).filter(
  ([row, col]) => Math.abs(row - 4.5) + Math.abs(col - 4.5) > 4,
);

export const MUTILATED_CHESSBOARD = custom(
  8,
  8,
  [{ shape: '##' }],
  [
    [1, 1],
    [8, 8],
  ],
);

export const PRESETS: [title: string, problem: Problem][] = [
  ['Tetrominoes around four holes', KINDS.custom.example],
  ['Twelve pentominoes, 6 × 10', custom(6, 10, ONE_OF_EACH)],
  [
    'Twelve pentominoes around a square',
    custom(8, 8, ONE_OF_EACH, [
      [4, 4],
      [4, 5],
      [5, 4],
      [5, 5],
    ]),
  ],
  ['The mutilated chessboard', MUTILATED_CHESSBOARD],
  ['An Aztec diamond', custom(8, 8, [{ shape: '##' }], AZTEC_CORNERS)],
  ['T-tetrominoes, 10 × 10', custom(10, 10, [{ shape: '###/.#.' }])],
  ['Y-pentominoes, 15 × 15', custom(15, 15, [{ shape: PENTOMINOES.Y }])],
];
