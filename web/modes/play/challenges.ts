import type { Problem } from '#wasm';

/** In rising order. The last has no tiling, and its title does not give that away. */
export const CHALLENGES: [title: string, problem: Problem][] = [
  ['1. A small floor', { kind: 'golomb', k: 2, r: 2, c: 3 }],
  ['2. Ls of any size', { kind: 'sashigane', n: 5, r: 2, c: 4 }],
  ['3. Five by five', { kind: 'tromino', rows: 5, cols: 5, r: 3, c: 3 }],
  ['4. A chessboard', { kind: 'golomb', k: 3, r: 3, c: 6 }],
  ['5. Five by nine', { kind: 'tromino', rows: 5, cols: 9 }],
  ['6. Five by five again', { kind: 'tromino', rows: 5, cols: 5, r: 2, c: 3 }],
];
