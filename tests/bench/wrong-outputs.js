// The wrong outputs that are slowest to judge: a name, a format, an input, and how to make one of the right answer.

let state = 1;

function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

const relabel = (label) => (right) => right.replace(/\d+/g, label);
const letters = () => String.fromCharCode(...Array.from({ length: 6 }, () => 97 + below(26)));

export const WRONG_OUTPUTS = [
  ['`sashigane`, n = 8192, `Yes 0`', 'sashigane', '8192 1 1', () => 'Yes 0'],
  ['k = 11, random 12-digit labels', 'golomb', '11 1 1', relabel(() => 1e11 + below(9e5) * 1e6 + below(1e6))],
  ['k = 10, random 9-digit labels', 'golomb', '10 1 1', relabel(() => 1e8 + below(9e8))],
  ['k = 10, random small labels', 'golomb', '10 1 1', relabel(() => 1 + below(349_525))],
  ['k = 10, random words', { name: 'golomb', hole: 'X' }, '10 1 1', relabel(letters)],
  ['k = 10, random 0 and 1', 'golomb', '10 1 1', relabel(() => below(2))],
  ['k = 10, all 0', 'golomb', '10 1 1', relabel(() => 0)],
  ['k = 10, a prompt and one label too many', 'golomb', '10 1 1', (right) => `Size: ${right}7`],
  ['`timus-1401`, k = 10, labels out of range', 'timus-1401', '10 1 1', relabel(() => 1e6 + below(9e6))],
  [
    '`luogu-p1228`, k = 10, random pieces',
    'luogu-p1228',
    '10 1 1',
    (right) => right.replace(/.+/g, () => `${1 + below(1024)} ${1 + below(1024)} ${1 + below(4)}`),
  ],
  ['`luogu-p1228`, k = 10, one line too many', 'luogu-p1228', '10 1 1', (right) => `${right}2 2 1\n`],
  ['`auto`, k = 10, random 12-digit labels', 'auto', '10 1 1', relabel(() => 1e11 + below(9e5) * 1e6 + below(1e6))],
  ['`auto`, k = 10, four random colours', 'auto', '10 1 1', relabel(() => 1 + below(4))],
  ['`auto`, k = 10, a row missing', 'auto', '10 1 1', (right) => right.slice(right.indexOf('\n'))],
];
