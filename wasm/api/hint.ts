import type { Board } from './board.js';
import { cellOfIndex } from './cells.js';
import { readLimits, runInSlices } from './slices.js';
import type { Cell, Impossible, Limits, Tiling, Unknown } from './types.js';

export type Hint =
  /** `cells` are a piece of a real completion, or none if the board is full. */
  | { status: 'possible'; cells: Cell[] }
  /** `takeBack` is 0 if not known, and -1 if the empty board is impossible too. */
  | (Impossible & { takeBack: number })
  | Unknown;

/** Needs a legal position, labelled 1, 2, 3, … in the order of play. */
export async function hint(board: Board, labels: Uint32Array, limits: Limits = {}): Promise<Hint> {
  return runInSlices(
    (engine, memory) => engine.startHint(board, memory, labels),
    readLimits(limits),
    (found: Tiling | (Impossible & { takeBack: number })): Hint => {
      if (found.status === 'impossible') return found;
      const cells = [...found.labels].flatMap((label, at): Cell[] => (label ? [cellOfIndex(at, board.cols)] : []));
      return { status: 'possible', cells };
    },
  );
}
