import { orientations, placements } from './naive.js';

export const DOMINO = [{ shape: '##' }];
export const TROMINO = [{ shape: '##/#.' }];
export const PENTOMINOES =
  '.##/##./.#. ##### ####/#... ###./..## ###/##. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##'
    .split(' ')
    .map((shape) => ({ shape, count: 1 }));

export const TETROMINOES = ['####', '##/##', '###/.#.', '###/#..', '##./.##'].map((shape) => ({ shape }));
export const Y_PENTOMINO = [{ shape: '####/.#..' }];

/** A pentomino that differs from its mirror image is there twice, once for each hand. */
export const ONE_SIDED_PENTOMINOES = PENTOMINOES.flatMap((piece) => {
  const oneSided = { ...piece, flip: false };
  if (orientations(oneSided).length === orientations(piece).length) return [oneSided];
  const mirrored = piece.shape.split('/').map((line) => [...line].reverse().join(''));
  return [oneSided, { ...oneSided, shape: mirrored.join('/') }];
});

export function aztecDiamond(order) {
  const rows = Array.from({ length: order }, (_, i) => '##'.repeat(i + 1).padStart(order + i + 1, '.'));
  return { kind: 'custom', board: [...rows, ...rows.toReversed()].join('/'), pieces: DOMINO };
}

export function custom(rows, cols, pieces, holes = []) {
  return { kind: 'custom', rows, cols, holes, pieces };
}

/** Gives whole numbers from 0 up to, but not including, its argument. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

/** A square board with holes that never touch each other or the edge. */
export function holeyBoard(side, holeCount, pieces, seed) {
  const random = seeded(seed);
  const holes = new Map();
  while (holes.size < holeCount) {
    const [row, col] = [3 + random(side - 4), 3 + random(side - 4)];
    const crowded = [-1, 0, 1].some((down) => [-1, 0, 1].some((right) => holes.has(`${row + down},${col + right}`)));
    if (!crowded) holes.set(`${row},${col}`, [row, col]);
  }
  return custom(side, side, pieces, [...holes.values()]);
}

export function labelsOf({ rows, cols }, played) {
  const labels = new Uint32Array(rows * cols);
  for (const [i, { cells }] of played.entries()) for (const cell of cells) labels[cell] = i + 1;
  return labels;
}

/** Legal positions with more and more pieces, dropped at random. */
export function scatteredPositions(problem, count) {
  const random = seeded(5);
  const all = placements(problem);
  return Array.from({ length: count }, (_, game) => {
    const played = [];
    for (let tries = 0; tries <= game; tries++) {
      const [labels, next] = [labelsOf(problem, played), all[random(all.length)]];
      if (next.cells.every((cell) => !labels[cell])) played.push(next);
    }
    return labelsOf(problem, played);
  });
}

/** A small puzzle with any mix of the fields. Its stock is often near what the board can hold, and its holes symmetric. */
export function seededPuzzle(seed) {
  const random = seeded(seed * 7919 + 13);
  const [rows, cols] = [1 + random(5), 1 + random(random(4) === 0 ? 7 : 5)];
  const holes = Array.from({ length: random(2) * random(3) }, () => [1 + random(rows), 1 + random(cols)]);
  if (random(2) === 0) holes.push(...holes.map(([row, col]) => [rows + 1 - row, cols + 1 - col]));
  const shapes = ['#', '##', '##', '###', '##/#.', '##/#.', '##/##', '###/#..', '##./.##', '###/.#.', '###/##.'];
  const singles = random(4) === 0;
  const chosen = new Set(Array.from({ length: singles ? 8 : 1 + random(3) }, () => shapes[random(shapes.length)]));
  const pieces = [...chosen].map((shape) => {
    const few = random(3);
    const ranges = singles
      ? [{ max: 1 }, { max: 1 }, { count: 1 }]
      : [{}, {}, {}, { count: few }, { min: few }, { max: few + 1 }, { min: few, max: few + random(4) }];
    return { shape, rotate: random(8) > 0, flip: random(6) > 0, ...ranges[random(ranges.length)] };
  });
  const problem = { ...custom(rows, cols, pieces, holes), bare: random(2) * random(5) };
  const options = placements(problem).filter(({ piece }) => (pieces[piece].count ?? pieces[piece].max) !== 0);
  if (options.length > 0 && random(4) === 0) problem.placed = [placedOf(options[random(options.length)].cells, cols)];
  if (random(3) > 0) return problem;
  const marks = Array.from({ length: rows }, () => Array(cols).fill('#'));
  for (const [row, col] of holes) marks[row - 1][col - 1] = '.';
  const { kind, bare, placed } = problem;
  return { kind, board: marks.map((line) => line.join('')).join(random(2) ? '/' : '\n'), pieces, bare, placed };
}

/** Row-major indices as a placed piece. */
export function placedOf(cells, cols) {
  const [rowsOf, colsOf] = [cells.map((at) => Math.floor(at / cols)), cells.map((at) => at % cols)];
  const [top, left] = [Math.min(...rowsOf), Math.min(...colsOf)];
  const marks = Array.from({ length: Math.max(...rowsOf) - top + 1 }, () =>
    Array(Math.max(...colsOf) - left + 1).fill('.'),
  );
  for (const [i, row] of rowsOf.entries()) marks[row - top][colsOf[i] - left] = '#';
  return { row: top + 1, col: left + 1, shape: marks.map((line) => line.join('')).join('/') };
}
