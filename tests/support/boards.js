import { placements } from './naive.js';

export const DOMINO = [{ shape: '##' }];
export const TROMINO = [{ shape: '##/#.' }];
export const PENTOMINOES =
  '.##/##./.#. ##### ####/#... ###./..## ###/##. ###/.#./.#. #.#/### #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##'
    .split(' ')
    .map((shape) => ({ shape, count: 1 }));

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
