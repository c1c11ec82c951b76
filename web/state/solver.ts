import { computed, type ReadonlySignal } from '@preact/signals-core';
import type { Board, Impossible, Limits, Sheet, Tiling, Unknown } from '#wasm';
import { constructedSheet, count, emptySheet, KINDS, labelSheet, type Order, solve } from '#wasm';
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

/** Our tiling of one board, and the number of its tilings. */
export class Solver {
  readonly search: Task<Tiling | Impossible | Unknown>;
  readonly counter = new Task<Awaited<ReturnType<typeof count>>>();
  readonly #solution: ReadonlySignal<Solution>;

  constructor(
    readonly board: Board,
    order: () => Order,
  ) {
    const searched = KINDS[board.kind].tiledBy === 'search';
    this.search = new Task(searched ? this.#find : undefined);
    this.#solution = computed(() => (searched ? solutionFrom(board, this.search.result) : constructed(board, order())));
  }

  readonly #find = (limits: Limits): ReturnType<typeof solve> => solve(this.board.problem, limits);

  /** A display that shows it lists `search` among its tasks. */
  get solution(): Solution {
    return this.#solution.value;
  }

  solveAgain(): void {
    this.search.start(this.#find);
  }

  count(): void {
    this.counter.start((limits) => count(this.board.problem, limits));
  }
}
