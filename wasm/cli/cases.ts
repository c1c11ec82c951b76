import type { Board } from '../api/board.js';
import { inputText, readFormat } from '../api/format.js';
import { KINDS, type SizeField } from '../api/kinds.js';
import type { Cell, Format } from '../api/types.js';

type Shape = Pick<Board, 'rows' | 'cols' | 'holes'>;
type Random = (most: number) => number;

/** Every hole is tried on boards up to this side. */
const EXHAUSTIVE_SIDE = 8;
/** Sashigane has a board of every side, so it stops being exhaustive sooner. */
const EXHAUSTIVE_SIZE = 5;

/** Whole numbers from 1, the same on every run (Park and Miller's generator). */
function seeded(): Random {
  let state = 1954;
  return (most) => {
    state = (state * 48_271) % 2_147_483_647;
    return 1 + (state % most);
  };
}

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, i) => i + 1);
}

function pairs(last: number): Cell[] {
  return upTo(last).flatMap((row) => upTo(last).map((col): Cell => [row, col]));
}

function squaresWithHole({ side: sideOf }: SizeField, largest: number, random: Random): Shape[][] {
  const sizes = upTo(largest).filter((size) => size <= 10 || size === 100 || size >= largest - 1);
  return sizes.flatMap((size) => {
    const side = sideOf(size);
    const middle = Math.ceil(side / 2);
    const holes: Cell[] =
      side <= EXHAUSTIVE_SIDE && size <= EXHAUSTIVE_SIZE
        ? pairs(side)
        : [
            [1, 1],
            [1, side],
            [side, 1],
            [side, side],
            [middle, middle + 1],
            [random(side), random(side)],
          ];
    return holes.map((hole) => [{ rows: side, cols: side, holes: [hole] }]);
  });
}

function rectangles(mostCells: number, random: Random): Shape[][] {
  const board = ([rows, cols]: Cell): Shape => ({ rows, cols, holes: [] });
  const small = pairs(EXHAUSTIVE_SIDE).sort((a, b) => a[0] * a[1] - b[0] * b[1]);
  const root = Math.floor(Math.sqrt(mostCells) / 4) * 4;
  const large: Cell[] = [
    [root + 1, root + 1],
    [root + 2, root + 2],
    [1, mostCells],
    [mostCells, 1],
    [2, mostCells / 2 - 2],
    [mostCells / 2 - 2, 2],
  ];
  return [
    ...small.map((sides) => [board(sides)]),
    pairs(12).map(board),
    upTo(100).map(() => board([random(40), random(40)])),
    ...large.map((sides) => [board(sides)]),
    upTo(mostCells / 4).map((i) => board(i % 3 === 0 ? [2, 2] : i % 3 === 1 ? [1, 4] : [4, 1])),
    upTo(mostCells / 2).map(() => board([1, random(2)])),
  ];
}

/** Inputs from the smallest up: all small boards, then edges, then the judge's largest. */
export function gradingInputs(format: Format): string[] {
  const { kind, judgeSize } = readFormat(format);
  const { hole, size } = KINDS[kind];
  const files =
    hole === 'never' ? rectangles(judgeSize, seeded()) : squaresWithHole(size[0] as SizeField, judgeSize, seeded());
  return files.map((boards) => inputText(format, boards));
}
