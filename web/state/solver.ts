import type { Board, Impossible, Sheet, Tiling, Unknown } from '#wasm';
import { constructedSheet, count, emptySheet, labelSheet, type Order, solve } from '#wasm';
import { memo } from './memo.js';
import { Task } from './task.js';

export interface Solution {
  /** Has no pieces unless the board is tiled. */
  sheet: Sheet;
  outcome: { status: 'tiled' | 'searching' } | Impossible | Unknown;
}

function solutionFrom(board: Board, found: Tiling | Impossible | Unknown | undefined): Solution {
  if (found?.status === 'tiled') return { sheet: labelSheet(board, found.labels), outcome: { status: 'tiled' } };
  return { sheet: emptySheet(board), outcome: found ?? { status: 'searching' } };
}

/** Needs a kind other than custom. */
export function constructed(board: Board, order: Order = 'depth'): Solution {
  const found = constructedSheet(board, order);
  return 'status' in found ? solutionFrom(board, found) : { sheet: found, outcome: { status: 'tiled' } };
}

/** Our tiling of the current board, and the number of its tilings. */
export class Solver {
  readonly search: Task<Tiling | Impossible | Unknown>;
  readonly counter: Task<Awaited<ReturnType<typeof count>>>;
  readonly #constructed = memo(constructed);
  readonly #found = memo(solutionFrom);
  #board: Board | undefined;

  constructor(changed: () => void) {
    this.search = new Task(changed);
    this.counter = new Task(changed);
  }

  /** Starts a search if the board needs one, but only if `mayWork`. */
  solutionOf(board: Board, order: Order, mayWork: boolean): Solution {
    if (board !== this.#board) {
      this.#board = board;
      this.search.reset();
      this.counter.reset();
    }
    if (board.kind !== 'custom') return this.#constructed(board, order);
    if (mayWork && !this.search.running && !this.search.result)
      this.search.start((limits) => solve(board.problem, limits));
    return this.#found(board, this.search.result);
  }

  count({ problem }: Board): void {
    this.counter.start((limits) => count(problem, limits));
  }

  /** A search that is stopped here starts again when its solution is next asked for. */
  stop(): void {
    this.search.stop();
    this.counter.stop();
  }
}
