import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { check, count, solve } from '../../dist/index.js';
import { custom, DOMINO, holeyBoard, PENTOMINOES, scatteredPositions, TROMINO } from '../support/boards.js';
import { importInternals } from '../support/internals.js';
import { sharedFile } from '../support/shared.js';
import { atMost, faster, heading, medians } from './measure.js';

const CUT_OFF_MS = 15_000;

/** `found` is undefined if the peer was cut off. */
async function peer(problem, counting) {
  const worker = new Worker(new URL('peer.js', import.meta.url), { workerData: { problem, counting } });
  await once(worker, 'message');
  const cutOff = counting ? [] : [setTimeout(CUT_OFF_MS, [{ ms: CUT_OFF_MS }], { ref: false })];
  const [result] = await Promise.race([once(worker, 'message'), ...cutOff]);
  await worker.terminate();
  return result;
}

async function compareCount(work, problem, target) {
  const { ms, found } = await peer(problem, true);
  if ((await count(problem)).tilings !== BigInt(found)) throw new Error(`${work}: the counts differ`);
  faster(work, ...(await medians([() => count(problem)], 5)), ms, target);
  return ms;
}

async function compareSolve(work, problem, target, expected = 'tiled') {
  const result = await solve(problem);
  const right =
    result.status === 'tiled' ? check(problem, result.labels).ok && expected === 'tiled' : result.code === expected;
  if (!right) throw new Error(`${work}: ${result.reason ?? 'a wrong tiling'}`);
  const { ms, found } = await peer(problem, false);
  const [ours] = await medians([() => solve(problem)], 5);
  faster(`${work}${found === undefined ? ' (peer cut off)' : ''}`, ours, ms, target);
  return ours;
}

heading('Search', 'dancing-links');
await compareCount('Count twelve pentominoes on 6 × 10', custom(6, 10, PENTOMINOES), 25);
const nineByNine = await compareCount('Count L-trominoes on 9 × 9', custom(9, 9, TROMINO), 500);
for (const [work, problem] of [
  ['L-trominoes on 15 × 15', custom(15, 15, TROMINO)],
  ['dominoes on 16 × 16', custom(16, 16, DOMINO)],
]) {
  atMost(`Count ${work}, against the peer on 9 × 9`, ...(await medians([() => count(problem)], 5)), nineByNine, 0.1);
}
const holey = sharedFile('holey-100.json');
// Whether the peer finishes this one depends on the order of its rows.
const holeyMs = await compareSolve(
  `Tile 100 × 100 with 250 ${holey ? '' : 'seeded '}holes by L-trominoes`,
  holey ? JSON.parse(readFileSync(holey, 'utf8')) : holeyBoard(100, 250, TROMINO, 1),
  1,
);
faster("The same, against the peer's cut-off", holeyMs, CUT_OFF_MS, 100);
await compareSolve(
  'Refute dominoes on 20 × 20 less two corners, by colouring',
  custom(20, 20, DOMINO, [
    [1, 1],
    [20, 20],
  ]),
  1000,
  'colouring',
);
await compareSolve('Find a Y-pentomino tiling of 15 × 15', custom(15, 15, [{ shape: '####/.#..' }]), 1);

const { hint, readProblem } = await importInternals(['wasm/api/hint.ts', 'wasm/api/board.ts']);
const floor = readProblem({ kind: 'golomb', k: 5, r: 7, c: 20 });
const positions = scatteredPositions(custom(32, 32, TROMINO, floor.holes), 60);
const hints = await medians(
  positions.map((labels) => () => hint(floor, labels)),
  3,
);
atMost('The slowest of 60 hints on 32 × 32, against a tenth of a second', Math.max(...hints), 100, 1);
