import { describe, expect, test, vi } from 'vitest';
import { check, construct, count, sample, solutions, solve } from '../../dist/index.js';
import {
  aztecDiamond,
  custom,
  DOMINO,
  holeyBoard,
  ONE_SIDED_PENTOMINOES,
  PENTOMINOES,
  seeded,
  TETROMINOES,
  TROMINO,
  Y_PENTOMINO,
} from '../support/boards.js';
import { naiveTilings, tilingKey } from '../support/naive.js';

vi.setConfig({ testTimeout: 60_000 });

const drawn = (board, pieces, more) => ({ kind: 'custom', board, pieces, ...more });

async function take(problem, most, limits) {
  const found = [];
  for await (const tiling of solutions(problem, limits)) if (found.push(tiling) === most) break;
  return found;
}

function expectDifferentTilings(problem, tilings, howMany) {
  expect(new Set(tilings.map(({ labels }) => tilingKey(labels))).size).toBe(howMany);
  expect(tilings).toHaveLength(howMany);
  for (const { labels } of tilings.slice(-50)) expect(check(problem, labels).faults).toEqual([]);
}

describe('solutions', () => {
  test.each([
    ['the pentominoes on 6 × 10', custom(6, 10, PENTOMINOES), 9356],
    ['dominoes on 6 × 6 (OEIS A004003)', custom(6, 6, DOMINO), 6728],
    ['L-trominoes on 5 × 9 (OEIS A351322)', { kind: 'tromino', rows: 5, cols: 9 }, 384],
    // Large enough to be listed window by window. There are 2 × 3^(n − 1) on 4 × 4n.
    ['T-tetrominoes on 4 × 28', custom(4, 28, [{ shape: '###/.#.' }]), 1458],
    ['a board that has none', custom(3, 3, TROMINO), 0],
  ])('lists %s', async (_, problem, howMany) => {
    expectDifferentTilings(problem, await take(problem), howMany);
  });

  test.each([
    { kind: 'golomb', k: 7, r: 3, c: 90 },
    { kind: 'sashigane', n: 9, r: 2, c: 2 },
    holeyBoard(100, 250, TROMINO, 1),
  ])('starts with the tiling of solve on a large $kind board, and can be left', async (problem) => {
    const tilings = await take(problem, 30);
    expect(tilingKey(tilings[0].labels)).toBe(tilingKey((await solve(problem)).labels));
    expectDifferentTilings(problem, tilings, 30);
  });

  test('lists the Ls of any size as a naive solver does', async () => {
    const ell = (across, down) => ({ shape: ['#'.repeat(across), ...Array(down - 1).fill('#')].join('/') });
    const ells = [ell(2, 2), ell(3, 2), ell(3, 3), ell(4, 2), ell(4, 3), ell(4, 4)];
    const tilings = await take({ kind: 'sashigane', n: 4, r: 2, c: 1 });
    expect(tilings.map(({ labels }) => tilingKey(labels)).sort()).toEqual(
      naiveTilings(custom(4, 4, ells, [[2, 1]])).sort(),
    );
  });

  test('throws at a limit, and the signal’s reason at an abort', async () => {
    const endless = custom(12, 12, DOMINO);
    for (const limits of [{ timeLimitMs: 20 }, { memoryLimitBytes: 100 }]) {
      await expect(take(endless, Infinity, limits)).rejects.toMatchObject({
        name: 'TilingError',
        code: 'limit-reached',
      });
    }
    const controller = new AbortController();
    const tilings = solutions(endless, { signal: controller.signal });
    await tilings.next();
    controller.abort('enough');
    await expect(tilings.next()).rejects.toBe('enough');
  });
});

describe('sample', () => {
  const single = (shapes) => shapes.map((shape) => ({ shape, count: 1 }));

  test.each(
    Object.entries({
      'dominoes on a rectangle': custom(4, 4, DOMINO),
      'dominoes on the Aztec diamond': aztecDiamond(3),
      'dominoes in two rooms': drawn('###.##/###.##/##..##/##..##', DOMINO),
      'dominoes round a hole': drawn('#####/#####/##.##/#####/..###', DOMINO),
      trominoes: { kind: 'tromino', rows: 4, cols: 6 },
      'ranges and bare cells': {
        ...custom(
          3,
          3,
          [
            { shape: '##/#.', min: 1 },
            { shape: '##', max: 1 },
          ],
          [[1, 1]],
        ),
        bare: 2,
      },
      'different pieces': custom(4, 4, single(['##', '###', '##/#.', '##/##', '###/#..'])),
    }),
  )('is uniform over the full list for %s', async (_, problem) => {
    const keys = naiveTilings(problem.kind === 'custom' ? problem : custom(problem.rows, problem.cols, TROMINO));
    const seen = new Map(keys.map((key) => [key, 0]));
    const each = Math.ceil(1500 / keys.length);
    for (let seed = 0; seed < each * keys.length; seed++) {
      const { labels, uniform } = await sample(problem, { seed });
      if (!uniform) expect.unreachable('it says that it is not uniform');
      seen.set(tilingKey(labels), seen.get(tilingKey(labels)) + 1);
    }
    expect(keys.length).toBeGreaterThan(10);
    expect(seen.size).toBe(keys.length);
    // Pearson's statistic, within four standard deviations of its mean.
    const chiSquared = [...seen.values()].reduce((sum, times) => sum + (times - each) ** 2 / each, 0);
    expect(Math.abs(chiSquared - (keys.length - 1))).toBeLessThan(4 * Math.sqrt(2 * (keys.length - 1)));
  });

  test('freezes the corners of a large Aztec diamond, and leaves its middle mixed', async () => {
    const { labels, uniform, cols } = await sample(aztecDiamond(70), { seed: 1 });
    const flatShare = (top, left) => {
      const cells = Array.from({ length: 64 }, (_, i) => (top + (i >> 3)) * cols + left + (i & 7));
      return cells.filter((at) => labels[at] === labels[at - 1] || labels[at] === labels[at + 1]).length / 64;
    };
    expect(uniform).toBe(true);
    expect([flatShare(4, 66), flatShare(128, 66), flatShare(66, 4), flatShare(66, 128)]).toEqual([1, 1, 0, 0]);
    expect(Math.abs(flatShare(66, 66) - 0.5)).toBeLessThan(0.3);
  });

  test.each([
    [true, custom(4, 15, PENTOMINOES)],
    [true, { kind: 'golomb', k: 3, r: 2, c: 5 }],
    [false, { kind: 'golomb', k: 6, r: 2, c: 5 }],
    [false, { kind: 'sashigane', n: 40, r: 12, c: 5 }],
    [
      false,
      custom(60, 60, DOMINO, [
        [30, 30],
        [20, 21],
      ]),
    ],
  ])('says uniform: %s, and goes by the seed alone (%#)', async (uniform, problem) => {
    const [one, same, other] = await Promise.all(
      [5, 5, 6].map((seed) => sample(problem, { seed, memoryLimitBytes: 2 ** 22 })),
    );
    expect(one).toMatchObject({ status: 'tiled', uniform });
    expect(check(problem, one.labels).faults).toEqual([]);
    expect(same).toEqual(one);
    expect(other.labels).not.toEqual(one.labels);
  });

  test('draws the same tiling when it has the memory for only a few rows of the count', async () => {
    const problem = custom(9, 30, TROMINO);
    expect(await sample(problem, { seed: 3, memoryLimitBytes: 200_000 })).toEqual(await sample(problem, { seed: 3 }));
  });

  test('gives the reason when there is no tiling, and refuses a seed that is no whole number', async () => {
    const problem = { kind: 'tromino', rows: 3, cols: 5 };
    expect(await sample(problem)).toEqual(construct(problem));
    for (const seed of [1.5, '1', Number.NaN]) await expect(sample(problem, { seed })).rejects.toThrow('seed must be');
  });
});

describe('dominoes are counted', () => {
  test('on the Aztec diamond of order n as 2 to the power n(n + 1)/2', async () => {
    expect((await count(aztecDiamond(40))).tilings).toBe(2n ** 820n);
  });

  test('on 32 × 32 as by Kasteleyn’s product', async () => {
    const squares = Array.from({ length: 16 }, (_, i) => 4 * Math.cos((Math.PI * (i + 1)) / 33) ** 2);
    const product = squares.flatMap((a) => squares.map((b) => a + b)).reduce((a, b) => a * b);
    const { tilings } = await count(custom(32, 32, DOMINO));
    expect(Number(tilings) / product).toBeCloseTo(1, 10);
    // It is 2^16 times the square of an odd number (Pachter, 1997).
    expect((tilings >> 16n) % 8n).toBe(1n);
    expect(tilings % 2n ** 16n).toBe(0n);
  });

  test('round holes of any size as by the sweep', async () => {
    const random = seeded(11);
    let tileable = 0;
    for (let round = 0; round < 150; round++) {
      const holes = Array.from({ length: 2 * random(6) }, () => [1 + random(12), 1 + random(10)]);
      const { tilings } = await count(custom(12, 10, DOMINO, holes));
      // A piece that fits nowhere changes the method and nothing else.
      expect((await count(custom(12, 10, [...DOMINO, { shape: '#'.repeat(13) }], holes))).tilings).toBe(tilings);
      if (tilings > 0n) tileable++;
    }
    expect(tileable).toBeGreaterThan(30);
  });
});

test.each([
  ['pentominoes on 6 × 10 (Wikipedia, Pentomino)', custom(6, 10, PENTOMINOES), 2339n],
  ['pentominoes on 3 × 20 (the same)', custom(3, 20, PENTOMINOES), 2n],
  [
    'Scott’s board (the same)',
    drawn(`${'########/'.repeat(3)}###..###/###..###${'/########'.repeat(3)}`, PENTOMINOES),
    65n,
  ],
  ['dominoes on 6 × 6', custom(6, 6, DOMINO), 930n],
])('counts up to symmetry: %s', async (_, problem, tilings) => {
  expect(await count(problem, { upToSymmetry: true })).toEqual({ status: 'counted', tilings });
});

test.each(
  Object.entries({
    'the one-sided pentominoes on 3 × 30': custom(3, 30, ONE_SIDED_PENTOMINOES),
    'Y-pentominoes on 41 × 45': custom(41, 45, Y_PENTOMINO),
    '500 of each tetromino': custom(
      100,
      100,
      TETROMINOES.map((piece) => ({ ...piece, count: 500 })),
    ),
    'unequal numbers of the tetrominoes': custom(
      60,
      60,
      TETROMINOES.map((piece, i) => ({ ...piece, count: [101, 203, 250, 197, 149][i] })),
    ),
  }),
)('solve tiles %s', async (_, problem) => {
  expect(check(problem, (await solve(problem, { timeLimitMs: Infinity })).labels).faults).toEqual([]);
});
