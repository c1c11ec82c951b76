import type { Board } from '../api/board.js';
import { callEngine } from '../api/engine.js';
import type { Cell } from '../api/types.js';
import type { Area } from './sheet.js';

/** In the order of the engine's own list. */
export const MISTAKES = ['greedy', 'wrong-way', 'same-taken'] as const;
export type Mistake = (typeof MISTAKES)[number];

export interface FaultyRun {
  /** What was placed before it broke. */
  labels: Uint32Array;
  /** Empty if it tiled the floor after all. */
  reason: string;
  cells: Cell[];
  square?: Area;
  /** A floor on which it does break. */
  breaksOn: { k: number; r: number; c: number };
}

/** Needs a Golomb floor small enough to store. */
export function runMistake({ problem }: Board, mistake: Mistake): FaultyRun {
  return callEngine((engine) => engine.runMistake(problem, MISTAKES.indexOf(mistake)));
}

/** The block of a tetromino or tromino construction that holds a piece. */
export function blockAround(board: Board, label: number): Area {
  return callEngine((engine) => engine.blockAround(board, label));
}
