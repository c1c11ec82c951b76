import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { checkText, solveText } from '../../dist/index.js';

const OPENINGS = ['', 'Enter: ', 'Enter k and the gap ', 'The tiling\n', 'k = 2\n', '```\n', 'Size: Gap:\n'];
const CLOSINGS = ['', 'Done\n', 'Again? ', 'Elapsed: 0.5 s\n', '```\n', 'Pieces: 1\n'];

/** Each changes rows of tokens in place. `pick(n)` is below n. */
const MUTATIONS = [
  (rows, row) => rows.splice(row, 0, [...rows[row]]),
  (rows, row) => rows.splice(row, 1),
  (rows, row, col) => rows[row].splice(col, 0, rows[row][col]),
  (rows, row, col) => rows[row].splice(col, 1),
  (rows, row, col, pick) => rows[row].splice(col, 0, String(pick(6))),
  (rows, row, col, pick) => rows[row].splice(col, 1, String(pick(8) - 1)),
  (rows, row, col, pick) => rows[row].splice(col, 1, ['nan', 'None', 'NO', 'YES'][pick(4)]),
  (rows, row, col, pick) => rows[row].splice(col, 1, rows[pick(rows.length)].at(-1)),
  (rows, row, _, pick) => rows.splice(row, 0, ...rows.splice(pick(rows.length), 1)),
];

/** A right answer with one mutation, and noise to put around it. */
function mutants(format, inputs) {
  const numbers = fc.array(fc.nat(), { minLength: 8, maxLength: 8 });
  return fc.tuple(fc.constantFrom(...inputs), fc.noBias(numbers)).map(([input, dice]) => {
    let used = 0;
    const pick = (limit) => dice[used++] % limit;
    const rows = solveText(format, input)
      .trim()
      .split('\n')
      .map((line) => line.split(' '));
    const row = pick(rows.length);
    MUTATIONS[pick(MUTATIONS.length)](rows, row, pick(rows[row].length), pick);
    const clean = `${rows.map((tokens) => tokens.join(' ')).join('\n')}\n`;
    return { input, rows, clean, noisy: OPENINGS[pick(OPENINGS.length)] + clean + CLOSINGS[pick(CLOSINGS.length)] };
  });
}

const floors = (...orders) =>
  orders.flatMap((k) => Array.from({ length: 4 ** k }, (_, at) => `${k} ${(at >> k) + 1} ${(at % 2 ** k) + 1}`));

const INPUTS = {
  golomb: floors(1, 1, 1, 2),
  'timus-1401': floors(1, 2),
  'luogu-p1228': floors(1, 1, 2),
  'baekjoon-14601': floors(1, 2),
  'hackerrank-puzzle-and-pc': floors(1, 2),
  sashigane: ['1 1 1', '2 1 2', '3 2 2', '4 1 3'],
  tetromino: ['1 1 4', '1 4 1', '1 2 2', '3 2 4 1 1 1 4', '2 1 1 2 2'],
};
const RUNS = { seed: 12, numRuns: 1500 };
vi.setConfig({ testTimeout: 120_000 });

describe.each(Object.entries(INPUTS))('%s', (format, inputs) => {
  test('accepts no mutant that a judge would refuse, with or without noise', () => {
    const sound = ({ input, clean, noisy }) =>
      checkText(format, input, clean, { strict: true }).ok ||
      [clean, noisy].every((output) => !checkText(format, input, output).ok);
    fc.assert(fc.property(mutants(format, inputs), sound), RUNS);
  });

  test('accepts the right answer in noise that stands apart from it', () => {
    for (const input of [inputs[1], inputs.at(-1)]) {
      for (const opening of OPENINGS.filter((text) => !/gap $|2/.test(text))) {
        for (const closing of CLOSINGS)
          expect(checkText(format, input, opening + solveText(format, input) + closing).faults).toEqual([]);
      }
    }
  });
});

/** Whether the rows are a square in which one cell has a mark of its own, and every other patch of a label is an L. */
function isFloor(rows, input) {
  if (rows.some((row) => row.length !== rows.length)) return false;
  const cells = rows.flatMap((row, r) => row.map((label, c) => ({ r, c, label })));
  const twins = (cell) =>
    cells.filter((it) => it.label === cell.label && Math.hypot(it.r - cell.r, it.c - cell.c) === 1);
  const isCorner = (cell) => {
    const [one, other, third] = twins(cell);
    return other && !third && one.r !== other.r && one.c !== other.c && twins(one).length + twins(other).length === 2;
  };
  const odd = cells.filter((cell) => !isCorner(cell) && !twins(cell).some(isCorner));
  const [k, r, c] = input.split(' ').map(Number);
  return odd.length === 1 && (!input || (rows.length === 2 ** k && odd[0].r === r - 1 && odd[0].c === c - 1));
}

test('auto accepts no mutant that is not a floor, with or without noise or an input', () => {
  const sound = ({ input, rows, clean, noisy }) =>
    [input, ''].every(
      (given) => isFloor(rows, given) || [clean, noisy].every((output) => !checkText('auto', given, output).ok),
    );
  fc.assert(fc.property(mutants('golomb', [...floors(1, 1, 1, 2), '3 2 5', '3 8 8']), sound), RUNS);
});

test.each([
  ['golomb', '1 1 1', 'Enter: 0 1\n0 1\n1 1'],
  ['golomb', '1 1 1', 'No solution\n0 1\n1 1'],
  ['golomb', '2 2 3', 'Tiles: 2\n2 3 3\n2 1 0 3\n4 1 1 5\n4 4 5 5'],
  ['luogu-p1228', '1 1 1', '1 1 nan nan\n2 2 1'],
  ['luogu-p1228', '1 1 1', 'k = 2\n2 1'],
  ['tetromino', '1 2 2', 'Answer: YES\nAnswer: NO'],
])('neither skips nor borrows a part of the answer in %s %j %j', (format, input, output) => {
  expect(checkText(format, input, output).ok).toBe(false);
});

test.each([
  ['tetromino', '2 1 1 1 4', 'Size: NO\nSize: YES\n1 1 1 1', 'a prompt'],
  ['tetromino', '1 1 4', 'No of cases: YES\n1 1 1 1', 'a prompt'],
  ['tetromino', '2 1 1 1 4', 'Case #1: NO\nCase #2: YES\n1 1 1 1', 'a prompt'],
  ['golomb', '1 1 1', 'Tiling 2 x 2\n0 1\n1 1', 'title'],
  ['golomb', '1 1 2', 'k: 1\nr c: 1 2\n1 0\n1 1', 'a prompt'],
  [{ name: 'golomb', hole: 'X' }, '1 1 2', 'Board\nred X\nred red\nDone', 'title'],
  ['golomb', '1 1 1', '0 1\n1 1\nDone', 'remarks after'],
  ['golomb', '1 1 1', '```text\n0 1\n1 1\n```', 'Markdown'],
  ['golomb', '1 1 1', '0.000e+00 1.200e+01\n1.2e+01 12', 'decimal point'],
])('reads %j %j %j with a note, unless strict', (format, input, output, note) => {
  const { faults, notes } = checkText(format, input, output);
  expect(faults).toEqual([]);
  expect(notes.join()).toContain(note);
  expect(checkText(format, input, output, { strict: true }).status).toBe('unreadable');
});

test.each([
  ['luogu-p1228', '2 1 1\n1 2 1\n2 2 1', 'one line a piece, not one a cell'],
  ['luogu-p1228', '0 1\n1 1', 'The format auto accepts'],
  ['golomb', 'X a\na a', 'The format auto accepts'],
  ['golomb', '7 1\n1 1', 'The format auto accepts'],
])('refuses %s %j, and says what would do', (format, output, note) => {
  const { ok, notes } = checkText(format, '1 1 1', output);
  expect(ok).toBe(false);
  expect(notes.join()).toContain(note);
});
