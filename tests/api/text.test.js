import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkText, solveText } from '../../dist/index.js';
import { sharedFile } from '../support/shared.js';
import { gridText, textbookTile } from '../support/textbook.js';

const INPUTS = {
  golomb: '2 1 2\n',
  sashigane: '4 2 3\n',
  tetromino: '3\n2 6\n2 2\n3 4\n',
  'timus-1401': '2\n1 2\n',
  'luogu-p1228': '2\n1 2\n',
  'baekjoon-14601': '2\n1 2\n',
  'hackerrank-puzzle-and-pc': '2\n1 2\n',
};
const codes = (verdict) => verdict.faults.map((fault) => fault.code);
const grid = (k, r, c) => gridText(textbookTile(k, r, c), 2 ** k);

describe.skipIf(!sharedFile('samples'))('the published samples', () => {
  const sample = (folder, name) =>
    ['in', 'out'].map((type) => readFileSync(join(sharedFile('samples'), folder, `${name}.${type}`)));

  test.each(Object.keys(INPUTS).filter((format) => format !== 'tetromino'))('of %s are accepted', (format) => {
    const names = readdirSync(join(sharedFile('samples'), format)).filter((file) => file.endsWith('.in'));
    expect(names.length).toBeGreaterThan(0);
    for (const name of names)
      expect(checkText(format, ...sample(format, name.slice(0, -3)), { strict: true }).faults).toEqual([]);
  });

  test.each([
    ['golomb-counted-from-zero', 'hole-covered', 'counted from 0'],
    ['golomb-label-reused', 'wrong-shape', 'reused as colours'],
    ['golomb-row-missing', 'missing-output', '3 rows of 4'],
    ['golomb-swapped-axes', 'hole-covered', 'swapped'],
    ['sashigane-overlap', 'overlap', ''],
    ['sashigane-straight-piece', 'wrong-shape', ''],
    ['tetromino-gives-up', 'wrong-no', ''],
    ['tetromino-reading-order', 'wrong-shape', ''],
    ['tetromino-square', 'wrong-yes', ''],
  ])('that are wrong get a diagnosis: %s', (name, code, note) => {
    const verdict = checkText(name.split('-')[0], ...sample('wrong', name));
    expect(verdict.faults[0].code).toBe(code);
    expect(verdict.notes.join()).toContain(note);
  });
});

test('writes each layout as its judge does', () => {
  expect(solveText('golomb', '9 300 7')).toBe(grid(9, 300, 7));
  expect(solveText('baekjoon-14601', '1\n2 1')).toBe('1 1\n1 -1\n');
  expect(solveText('luogu-p1228', '1\n1 2')).toBe('2 1 2\n');
  expect(solveText('hackerrank-puzzle-and-pc', '1\n1 1')).toBe('2 2 1 2 2 1\n');
  expect(solveText('sashigane', '2 1 1')).toBe('Yes\n1\n2 2 -1 -1\n');
  expect(solveText('tetromino', '2 2 2 1 4')).toBe('NO\nYES\n1 1 1 1\n');
  expect(solveText({ name: 'golomb', base: 0, size: 'side', hole: '*' }, '2 0 1')).toBe('1 *\n1 1\n');
});

describe.each(Object.entries(INPUTS))('%s', (format, input) => {
  const output = solveText(format, input);
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each(
    Object.entries({
      CRLF: (text) => text.replaceAll('\n', '\r\n'),
      'lone CR': (text) => text.replaceAll('\n', '\r'),
      'a byte-order mark': (text) => `\ufeff${text}`,
      'UTF-16': utf16,
      'big-endian UTF-16': (text) => utf16(text).swap16(),
      'tabs, padding and blank lines': (text) => `\n  ${text.replaceAll(' ', ' \t').replaceAll('\n', ' \n\n')}`,
      'one line': (text) => text.trim().replaceAll('\n', ' '),
      'lower case': (text) => text.toLowerCase(),
      'a PDF’s spaces and minus': (text) => text.replaceAll(' ', '\u00a0').replaceAll('-', '\u2212'),
    }),
  )('reads %s like the clean file', (_, saved) => {
    expect(solveText(format, saved(input))).toBe(output);
    expect(checkText(format, saved(input), saved(output), { strict: true })).toEqual({
      ok: true,
      status: 'accepted',
      faults: [],
      omitted: 0,
      notes: [],
    });
  });

  test.each(
    Object.entries({
      commas: (text) => text.replaceAll(' ', ', '),
      semicolons: (text) => text.replaceAll(' ', ';'),
      'a Python list': (text) => `[[${text.trim().replaceAll(' ', ', ').replaceAll('\n', '], [')}]]`,
      'a NumPy array': (text) =>
        `array([[${text.trim().replace(/\d+/g, '$&.').replaceAll('\n', ']\n [')}]], dtype=float32)`,
      'a prompt': (text) => `Enter k, r and c: ${text}`,
      'a prompt with its echo': (text) => `Enter the input: 2 1 2\n${text}`,
      'a title with numbers': (text) => `Tiling of the 4 x 4 board\n=======\n${text}`,
    }),
  )('reads %s with a note, unless strict', (_, printed) => {
    const verdict = checkText(format, input, printed(output));
    expect(verdict.faults).toEqual([]);
    expect(verdict.notes[0]).toContain('A judge would refuse');
    expect(checkText(format, input, printed(output), { strict: true }).status).toBe('unreadable');
  });

  test('reports missing, extra and foreign output with its line', () => {
    const lines = output.trim().split('\n').length;
    expect(checkText(format, input, '')).toMatchObject({
      status: 'unreadable',
      faults: [{ code: 'missing-output', line: 1 }],
    });
    expect(checkText(format, input, output.replace(/\S+\n$/, '')).faults).toMatchObject([
      { code: 'missing-output', line: lines },
    ]);
    expect(checkText(format, input, `${output}7\n`).faults).toMatchObject([{ code: 'extra-output', line: lines + 1 }]);
    expect(checkText(format, input, output.replace(/\S+\n$/, 'n/a')).faults).toMatchObject([
      { code: 'unexpected-token', line: lines, message: expect.stringContaining("'n/a'") },
    ]);
  });
});

test.each([
  ['golomb', '3 2 5', grid(3, 5, 2), 'row and column are swapped'],
  ['golomb', '3 2 5', grid(3, 3, 6), 'counted from 0'],
  [{ name: 'golomb', base: 0 }, '3 2 5', grid(3, 2, 5), 'counted from 1'],
  ['golomb', '3 2 5', grid(3, 7, 5), 'from the bottom'],
  ['golomb', '4 2 3', grid(2, 2, 3), 'k was taken for the side'],
  [{ name: 'golomb', size: 'side' }, '4 2 3', grid(4, 2, 3), 'side was taken for k'],
  ['golomb', '2 1 1', '0 2 3 3\n2 2 1 3\n3 1 1 2\n3 3 2 2', 'reused as colours'],
  ['golomb', '2 1 1', '0 2 3 3\n2 2 1\n4 1 1 5\n4 4 5 5', 'Line 2 has 3 labels'],
  ['golomb', '2 2 3', '2233\n2103\n4115\n4455', 'a space between labels'],
  ['baekjoon-14601', '2 1 2', grid(2, 2, 1).replace('0', '-1'), 'counted from the top'],
  ['luogu-p1228', '1 1 1', '1 1 1', 'counted from 0'],
  ['tetromino', '1 3 4', solveText('tetromino', '1 4 3'), 'swapped'],
])('recognises the neighbouring question in %j %j', (format, input, output, note) => {
  const verdict = checkText(format, input, output);
  expect(verdict.ok).toBe(false);
  expect(verdict.notes.join()).toContain(note);
});

test('takes 0, 00 and letters as labels only when the hole has another mark', () => {
  const output = 'X 0 00 00\n0 0 A 00\nb A A 7\nb b 07 7';
  expect(checkText({ name: 'golomb', hole: 'X' }, '2 1 1', output).faults).toEqual([]);
  expect(codes(checkText('golomb', '2 1 1', output))).toEqual(['unexpected-token']);
});

test('does not take a first row with a slip for a title', () => {
  expect(checkText('golomb', '2 1 1', '0 2 None 3\n2 2 1 3\n4 1 1 5\n4 4 5 5').faults).toMatchObject([
    { code: 'unexpected-token', line: 1, cells: [[1, 3]] },
  ]);
});

test('holds labels to each judge’s range', () => {
  expect(codes(checkText('golomb', '1 1 1', `0 ${'9'.repeat(40).concat(' ').repeat(3)}`))).toEqual([]);
  expect(codes(checkText('golomb', '1 1 1', '-1 1 1 1'))).toEqual(['bad-label']);
  expect(codes(checkText('timus-1401', '1 1 1', '0 2 2 2'))).toEqual(['bad-label']);
  expect(codes(checkText('baekjoon-14601', '1 1 2', '-1 19000 19000 19000'))).toEqual([]);
  expect(codes(checkText('baekjoon-14601', '1 1 2', '-1 19001 19001 19001'))).toEqual(['bad-label']);
});

test('says which of many cases failed', () => {
  const { faults } = checkText('tetromino', '3\n1 4\n2 4\n1 3', 'YES\n1 1 1 1\nNO\nNO');
  expect(faults).toMatchObject([{ code: 'wrong-no', case: 2, line: 3 }]);
});

test('is not led on by huge counts and arms', () => {
  expect(codes(checkText('sashigane', '3 1 1', `Yes ${'9'.repeat(30)} 2 2 -1 -1`))).toEqual(['missing-output']);
  expect(codes(checkText('sashigane', '2 1 1', `Yes 1 2 2 -${'9'.repeat(30)} -4294967297`))).toEqual(['off-board']);
  const verdict = checkText('sashigane', '2000 2 2', `Yes 500000\n${'1 1 1999 1999\n'.repeat(500_000)}`);
  expect(verdict.faults.length + verdict.omitted).toBe(499_999);
});

test.each([
  ['golomb', '2\n5 1', 'bad-input', 2],
  ['golomb', '2 1', 'bad-input', 1],
  ['golomb', '2 1 1\n\n9', 'bad-input', 3],
  ['golomb', '12 1 1', 'too-large', 1],
  [{ name: 'golomb', size: 'side' }, '6 1 1', 'bad-input', 1],
  ['tetromino', '60000000\n1 4', 'bad-input', 2],
  ['tetromino', '1\n99999 99999', 'too-large', 2],
])('throws on the bad input %j %j', (format, input, code, line) => {
  const error = expect.objectContaining({ name: 'TilingError', code, line });
  expect(() => solveText(format, input)).toThrow(error);
  expect(() => checkText(format, input, 'NO')).toThrow(error);
});

test('refuses to read or write more than 64 MiB', () => {
  const error = expect.objectContaining({ code: 'too-large' });
  expect(() => checkText('golomb', '1 1 1', new Uint8Array(2 ** 26 + 1))).toThrow(error);
  expect(() => solveText('tetromino', '1 4000 4000')).toThrow(error);
  expect(solveText('golomb', '11 1 1').length).toBeLessThan(2 ** 26);
});
