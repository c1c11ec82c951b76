import type { Counted, Obstacle, Tiled } from '#engine';
import { readProblem } from './board.js';
import { constructBoard } from './construct.js';
import { TilingError } from './error.js';
import { KINDS } from './kinds.js';
import { impossibleOf } from './results.js';
import { readLimits, runInSlices } from './slices.js';
import type { Impossible, ImpossibleCode, Limits, Problem, Tiling, Unknown } from './types.js';

/** Finds a tiling of any kind of board, or proves that there is none, without blocking the thread. */
export async function solve(
  problem: Problem,
  limits: Limits = {},
): Promise<Tiling | Impossible<ImpossibleCode> | Unknown> {
  const board = readProblem(problem);
  const checked = readLimits(limits);
  if (KINDS[board.kind].tiledBy !== 'search') return constructBoard(board);
  return runInSlices(
    (engine, memory) => engine.startSolve(board.statement, memory),
    checked,
    (found: Tiled | Obstacle) => ('code' in found ? impossibleOf(found) : { status: 'tiled' as const, ...found }),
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
    (engine, memory) => engine.startCount(board.statement, memory),
    readLimits(limits),
    ({ digits }: Counted) => ({
      status: 'counted' as const,
      tilings: digits.reduceRight((high, digit) => (high << 64n) | digit, 0n),
    }),
  );
}
