import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { check, count, sample, solutions, solve } from '../../dist/index.js';
import {
  aztecDiamond,
  custom,
  DOMINO,
  holeyBoard,
  ONE_SIDED_PENTOMINOES,
  PENTOMINOES,
  scatteredPositions,
  TETROMINOES,
  TROMINO,
  Y_PENTOMINO,
} from '../support/boards.js';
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
}

/** The longest that timers had to wait while `job` ran: the median of three runs. */
async function longestPause(job) {
  const pauses = [];
  for (let run = 0; run < 3; run++) {
    let [last, longest] = [performance.now(), 0];
    const tick = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    };
    const timer = setInterval(tick, 1);
    await job();
    tick();
    clearInterval(timer);
    pauses.push(longest);
  }
  return pauses.sort((a, b) => a - b)[1];
}

heading('Search', 'dancing-links');
const pentominoes = custom(6, 10, PENTOMINOES);
const pentominoMs = await compareCount('Count twelve pentominoes on 6 × 10', pentominoes, 25);
const listAll = async () => {
  const all = [];
  for await (const { labels } of solutions(pentominoes)) all.push(labels);
  if (all.length !== 9356) throw new Error(`listed ${all.length} tilings`);
};
faster('List all 9,356 of them, as labels', ...(await medians([listAll], 5)), pentominoMs, 100);
for (const [work, job, isRight] of [
  ['Count dominoes on 32 × 32', () => count(custom(32, 32, DOMINO)), ({ tilings }) => tilings > 0n],
  [
    'Count them on the Aztec diamond of order 40',
    () => count(aztecDiamond(40)),
    ({ tilings }) => tilings === 2n ** 820n,
  ],
  ['A uniform tiling of the Aztec diamond of order 50', () => sample(aztecDiamond(50)), ({ uniform }) => uniform],
]) {
  if (!isRight(await job())) throw new Error(`${work}: a wrong result`);
  atMost(`${work}, against the peer on the pentominoes`, ...(await medians([job], 5)), pentominoMs, 0.1);
}
const nineByNine = await compareCount('Count L-trominoes on 9 × 9', custom(9, 9, TROMINO), 500);
for (const [work, problem] of [
  ['L-trominoes on 15 × 15', custom(15, 15, TROMINO)],
  ['dominoes on 16 × 16', custom(16, 16, DOMINO)],
]) {
  atMost(`Count ${work}, against the peer on 9 × 9`, ...(await medians([() => count(problem)], 5)), nineByNine, 0.1);
}
const holey = sharedFile('holey-100.json');
// Whether the peer finishes this one depends on the order of its rows.
await compareSolve(
  `Tile 100 × 100 with 250 ${holey ? '' : 'seeded '}holes by L-trominoes`,
  holey ? JSON.parse(readFileSync(holey, 'utf8')) : holeyBoard(100, 250, TROMINO, 1),
  1,
);
await compareSolve(
  'Refute dominoes on 20 × 20 less two corners, by colouring',
  custom(20, 20, DOMINO, [
    [1, 1],
    [20, 20],
  ]),
  1000,
  'colouring',
);
await compareSolve('Find a Y-pentomino tiling of 15 × 15', custom(15, 15, Y_PENTOMINO), 1);
for (const [rows, cols] of [
  [3, 30],
  [9, 10],
]) {
  await compareSolve(
    `Find one for the 18 one-sided pentominoes on ${rows} × ${cols}`,
    custom(rows, cols, ONE_SIDED_PENTOMINOES),
    1,
  );
}
for (const [work, problem] of [
  ['Y-pentominoes on 41 × 45', custom(41, 45, Y_PENTOMINO)],
  [
    '500 of each tetromino on 100 × 100',
    custom(
      100,
      100,
      TETROMINOES.map((piece) => ({ ...piece, count: 500 })),
    ),
  ],
]) {
  const began = performance.now();
  const { labels } = await solve(problem);
  atMost(
    `Tile with ${work}, against the time limit`,
    labels && check(problem, labels).ok ? performance.now() - began : Infinity,
    30_000,
    1,
  );
}

const briefly = { timeLimitMs: 1500 };
const largest = [
  custom(500, 500, DOMINO),
  custom(500, 500, TETROMINOES),
  holeyBoard(500, 6001, TROMINO, 3),
  holeyBoard(500, 100, Y_PENTOMINO, 3),
];
const pauses = [];
for (const problem of largest) {
  for (const search of [solve, count, sample]) pauses.push(await longestPause(() => search(problem, briefly)));
}
atMost('The longest pause in a search on 250,000 cells, against a frame', Math.max(...pauses), 16, 1);
const fifty = () => Promise.all(Array.from({ length: 50 }, () => count(custom(42, 42, TROMINO), briefly)));
atMost('The longest pause with 50 searches at once, against 50 ms', await longestPause(fifty), 50, 1);

const { hint, readProblem } = await importInternals(['wasm/api/hint.ts', 'wasm/api/board.ts']);
const floor = readProblem({ kind: 'golomb', k: 5, r: 7, c: 20 });
const positions = scatteredPositions(custom(32, 32, TROMINO, floor.holes), 60);
const hints = await medians(
  positions.map((labels) => () => hint(floor, labels)),
  3,
);
atMost('The slowest of 60 hints on 32 × 32, against a tenth of a second', Math.max(...hints), 100, 1);
