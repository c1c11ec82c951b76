import type { Mark } from './mark.js';

/** By the code of a diagnosis or a fault. */
const MISTAKES: Record<string, string> = {
  'wrong-way': 'A centre piece faces the wrong way',
  'wrong-taken': 'A quarter is given the wrong taken cell',
  untiled: 'A quarter is never tiled',
  misplaced: "A quarter is tiled in another's place",
  'wrong-shape': 'A piece has the wrong shape',
  uncovered: 'Cells are left bare',
  'hole-covered': 'A piece covers the hole',
  overlap: 'Pieces overlap',
  'off-board': 'A piece lies off the board',
  untouched: 'The board is printed untouched',
  'wrong-size': 'The board has the wrong size',
  'touching-labels': 'The pieces cannot be told apart',
  'wrong-no': 'A board that can be tiled is called impossible',
  'wrong-yes': 'An impossible board is called tiled',
  'time-limit': 'It runs out of time',
  'output-limit': 'It prints without end',
  crashed: 'It crashes',
  'no-compile': 'It does not compile',
  'no-program': 'No program was handed in',
};

export function mistakeOf(code = ''): string {
  return MISTAKES[code] ?? 'The output is not in the form that was asked for';
}

/** Each mistake with those who first fail by it, the commonest first. */
export function commonMistakes(marks: Mark[]): [mistake: string, marks: Mark[]][] {
  const names = new Set(marks.flatMap(({ mistake }) => mistake ?? []));
  return [...names]
    .map((name): [string, Mark[]] => [name, marks.filter(({ mistake }) => mistake === name)])
    .sort((a, b) => b[1].length - a[1].length);
}
