import { type Cell, type Format, inputText, solveText, type Variant } from '#wasm';
import { solutionFor, starterFor } from './programs.js';

export interface Hint {
  text: string;
  /** The stage of the lesson that says more. */
  stage: string;
  solution?: string;
}

export interface Exercise {
  title: string;
  task: string;
  input: string;
  output: string;
  limit: string;
  example: { input: string; output: string };
  starter: string;
  hints: Hint[];
}

const GOLOMB_HINTS: Hint[] = [
  { stage: 'try', text: 'Try 4 × 4 by hand. There is only one way. Where does the middle piece lie, and why there?' },
  {
    stage: 'quarters',
    text: 'Cut the floor into four quarters. The one with the pillar is the same problem, half as wide. What do the other three lack?',
  },
  {
    stage: 'centre',
    text: 'Lay one L at the centre, on the three quarters without the pillar. Now every quarter has exactly one taken cell.',
  },
  { stage: 'base', text: 'Stop at a square of size 1. Its only cell is the taken one, so there is nothing to cover.' },
  {
    stage: 'recursion',
    text: 'So: return at size 1; lay the central L with a new number; then call tile on each quarter, and give it its own taken cell: the old one, or its cell of the new L.',
  },
];

const SISTERS: Record<string, Omit<Exercise, 'example' | 'starter'>> = {
  sashigane: {
    title: 'Ls of any size',
    task: 'Cover an n × n board, all but one black cell, with Ls whose two arms may have any lengths.',
    input: 'n, then the black cell’s row and column, counted from 1.',
    output:
      'Yes; the number of pieces; then for each, the row and column of its corner and how far its arms reach down and right. Up and left are negative.',
    limit: 'n ≤ 1,000',
    hints: [
      { stage: 'seed', text: 'The black cell is a finished square of size 1.' },
      { stage: 'grow', text: 'One L along two of its sides makes a finished square one larger.' },
      { stage: 'done', text: 'Choose two sides that have room. After n − 1 pieces, the square is the board.' },
    ],
  },
  tetromino: {
    title: 'I and L tetrominoes',
    task: 'Cover each rectangle with pieces of four cells, straight or L-shaped, or say that it cannot be done.',
    input: 'The number of cases, then rows and columns for each.',
    output: 'NO, or YES and the grid, with the pieces numbered from 1.',
    limit: '200,000 cells in all',
    hints: [
      { stage: 'area', text: 'Count the cells. What must divide the area?' },
      { stage: 'blocks', text: 'Tile 1 × 4, 2 × 4 and 2 × 6 by hand.' },
      {
        stage: 'fill',
        text: 'If 4 divides a side, use strips. Otherwise both sides are even: use bands two cells high.',
      },
      { stage: 'exception', text: 'One board has the right area, and no tiling: 2 × 2.' },
    ],
  },
};

const OUTPUTS: Record<string, string> = {
  'timus-1401': 'The grid, with 0 on the pillar and the Ls numbered from 1, with no gaps.',
  'luogu-p1228':
    'For each L, the row and column of its corner, and how its arms go: 1 up and left, 2 up and right, 3 down and left, 4 down and right.',
  'baekjoon-14601': 'The grid, with -1 on the pillar and a number of its own on each L.',
  'hackerrank-puzzle-and-pc': 'For each L, the row and column of each of its three cells.',
};

function golombExercise(format: Variant): Omit<Exercise, 'example' | 'starter'> {
  const { name, base, size, hole = '0', judgeSize } = format;
  const place = name === 'baekjoon-14601' ? 'column, and its row from the bottom' : 'row and column';
  return {
    title: 'Tile the floor',
    task: 'A square floor of side 2ᵏ has a pillar on one cell. Cover all the rest with Ls of three cells.',
    input: `${size === 'side' ? 'The side' : 'k'}, then the pillar’s ${place}, counted from ${base}.`,
    output: OUTPUTS[name] ?? `The grid, with ${hole} on the pillar and a number of its own on each L.`,
    limit: `k ≤ ${judgeSize}`,
    hints: [...GOLOMB_HINTS, { stage: 'cost', text: 'A full solution.', solution: solutionFor(format) }],
  };
}

export function exerciseFor(format: Variant): Exercise {
  // `auto` takes anything, so its statement asks for the plainest.
  const plain = format.name === 'auto' ? 'golomb' : (format as Format);
  const holes: Cell[] = format.kind === 'tetromino' ? [] : [[2, 3]];
  const input = inputText(plain, [{ rows: format.kind === 'tetromino' ? 2 : 4, cols: 4, holes }]);
  return {
    ...(SISTERS[format.name] ?? golombExercise(format)),
    example: { input: input.trim(), output: solveText(plain, input).trim() },
    starter: starterFor(format),
  };
}
