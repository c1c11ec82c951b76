import { readProblem } from './board.js';
import { TilingError } from './error.js';
import { KINDS } from './kinds.js';
import { readLimits, runInSlices } from './slices.js';
import { constructBoard } from './tiling.js';
import type { Impossible, Limits, Problem, Tiling, Unknown } from './types.js';

/** Finds a tiling of any kind of board, or proves that there is none, without blocking the thread. */
export async function solve(problem: Problem, limits: Limits = {}): Promise<Tiling | Impossible | Unknown> {
  const board = readProblem(problem);
  const checked = readLimits(limits);
  if (board.kind !== 'custom') return constructBoard(board);
  return runInSlices(
    (engine, memory) => engine.startSolve(board, memory),
    checked,
    (found: Tiling | Impossible) => found,
  );
}

/** Counts the tilings exactly. Turned and mirrored tilings count separately. Not for `sashigane`. */
export async function count(
  problem: Problem,
  limits: Limits = {},
): Promise<{ status: 'counted'; tilings: bigint } | Unknown> {
  const board = readProblem(problem);
  if (!KINDS[board.kind].countable) {
    throw new TilingError('bad-argument', `kind must not be '${board.kind}': its tilings cannot be counted`);
  }
  return runInSlices(
    (engine, memory) => engine.startCount(board, memory),
    readLimits(limits),
    ({ status, digits }: { status: 'counted'; digits: BigUint64Array }) => ({
      status,
      tilings: digits.reduceRight((high, digit) => (high << 64n) | digit, 0n),
    }),
  );
}
