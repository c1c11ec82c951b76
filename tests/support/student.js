import { readFileSync } from 'node:fs';

// Students' programs for `tilewright grade`, right and wrong: node student.js NAME

const numbers = readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const gridOf = (rows, cols) => Array.from({ length: rows }, () => Array(cols).fill(0));
const print = (lines) => console.log(lines.map((line) => line.join(' ')).join('\n'));

/** `faces` chooses the quarter that the central piece leaves alone. Quarters go last to first, unlike ours. */
function recursive(faces) {
  const [k, r, c] = numbers;
  const grid = gridOf(2 ** k, 2 ** k);
  let label = 1000;
  (function tile(top, left, size, taken) {
    if (size === 1) return;
    const half = size / 2;
    const quarterOf = ([row, col]) => (row >= top + half ? 2 : 0) + (col >= left + half ? 1 : 0);
    const gap = faces(quarterOf(taken), quarterOf([r - 1, c - 1]));
    const piece = label++;
    for (const quarter of [3, 2, 1, 0]) {
      const inner = [top + half - 1 + (quarter >> 1), left + half - 1 + (quarter & 1)];
      if (quarter !== gap) grid[inner[0]][inner[1]] = piece;
      tile(top + (quarter >> 1) * half, left + (quarter & 1) * half, half, quarter === gap ? taken : inner);
    }
  })(0, 0, 2 ** k, [r - 1, c - 1]);
  print(grid);
}

function greedy() {
  const [k, r, c] = numbers;
  const grid = gridOf(2 ** k, 2 ** k);
  const free = ([row, col]) => grid[row]?.[col] === 0 && (row !== r - 1 || col !== c - 1);
  for (let at = 0; at < 4 ** k; at++) {
    const [row, col] = [at >> k, at % 2 ** k];
    const fitting = [
      [0, 1, 1, 0],
      [0, 1, 1, 1],
      [1, 0, 1, 1],
      [1, -1, 1, 0],
    ]
      .map(([a, b, d, e]) => [
        [row, col],
        [row + a, col + b],
        [row + d, col + e],
      ])
      .find((cells) => cells.every(free));
    for (const [y, x] of fitting ?? []) grid[y][x] = at + 1;
  }
  print(grid);
}

/** Peels Ls off the outside, where ours grows them from the inside. */
function peeling() {
  const [n, r, c] = numbers;
  const pieces = [];
  for (let [top, left, arm] = [1, 1, n - 1]; arm > 0; arm--) {
    pieces.push([r > top ? top : top + arm, c > left ? left : left + arm, r > top ? arm : -arm, c > left ? arm : -arm]);
    if (r > top) top++;
    if (c > left) left++;
  }
  print([['YES'], [pieces.length], ...pieces]);
}

function unmarked() {
  const [n, r, c] = numbers;
  const cells = Array.from({ length: n * n }, (_, at) => [Math.floor(at / n) + 1, (at % n) + 1]);
  const pieces = cells
    .filter(([row, col]) => row !== r || col !== c)
    .map(([row, col]) => [row, col, row < n ? 1 : -1, col < n ? 1 : -1]);
  print([['Yes'], [pieces.length], ...pieces]);
}

function tetrominoes(answer) {
  const lines = [];
  for (let i = 0; i < numbers[0]; i++) {
    const [rows, cols] = numbers.slice(1 + 2 * i, 3 + 2 * i);
    const labelAt = (rows * cols) % 4 === 0 && answer(rows, cols);
    lines.push([labelAt ? 'YES' : 'NO']);
    if (labelAt)
      for (const [row, line] of gridOf(rows, cols).entries()) lines.push(line.map((_, col) => labelAt(row, col)));
  }
  print(lines);
}

/** Is wherever they fit, and one 2 × 6 block in each pair of rows otherwise. */
function mostlyStraight(rows, cols) {
  if (cols % 4 === 0) return (row, col) => 1 + ((row * cols + col) >> 2);
  if (rows === 2 && cols === 2) return undefined;
  if (rows % 4 === 0 || cols === 2) {
    const turned = mostlyStraight(cols, rows);
    return (row, col) => turned(col, row);
  }
  const inBlock = (row, col) => (col < 6 ? Number(['111222', '133332'][row][col]) : 4 + 2 * ((col - 6) >> 2) + row);
  return (row, col) => (row >> 1) * (cols / 2) + inBlock(row & 1, col);
}

const PROGRAMS = {
  golomb: () => recursive((taken) => taken),
  greedy,
  'wrong-way': () => recursive(() => 0),
  'same-taken': () => recursive((_, pillar) => pillar),
  sashigane: peeling,
  unmarked,
  tetromino: () => tetrominoes(mostlyStraight),
  'reading-order': () => tetrominoes((_, cols) => (row, col) => 1 + ((row * cols + col) >> 2)),
};
PROGRAMS[process.argv[2]]();
