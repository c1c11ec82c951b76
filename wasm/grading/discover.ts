import { checkText } from '../api/text.js';
import { floorIn, outputAllowance, type Subject } from './attempt.js';
import { type Convention, filled, inputLines, USUAL_CONVENTION } from './convention.js';
import type { Run } from './runner.js';

// A trial hands over three bare numbers. Its one output is then judged under every meaning that they could have.

type Numbers = [size: number, first: number, second: number];
type Layout = Pick<Convention, 'input' | 'args'>;

interface Meaning {
  size: 'k' | 'side';
  base: number;
  columnFirst: boolean;
  fromBottom: boolean;
}

const typed = (input: string): Layout => ({ input, args: [] });
const passed = (args: string): Layout => ({ input: '', args: args.split(' ') });

/** The commonest first. */
const LAYOUTS = [
  typed('{k} {row} {col}'),
  typed('{k}\\n{row}\\n{col}'),
  typed('{k}\\n{row} {col}'),
  passed('{k} {row} {col}'),
  typed('{row} {col} {k}'),
  typed('{row}\\n{col}\\n{k}'),
  typed('{k}\\n{row},{col}'),
];

/** The usual one first, so that it wins a tie. */
const MEANINGS: Meaning[] = [false, true].flatMap((fromBottom) =>
  [false, true].flatMap((columnFirst) =>
    (['k', 'side'] as const).flatMap((size) => [1, 0].map((base) => ({ size, base, columnFirst, fromBottom }))),
  ),
);

/** Each is a floor under every meaning, and a different one. */
const TELLING: Numbers[] = [
  [4, 1, 3],
  [4, 3, 2],
];

function floorOf([size, first, second]: Numbers, meaning: Meaning): string | undefined {
  const k = meaning.size === 'k' ? size : Math.log2(size);
  const [row = 0, col = 0] = (meaning.columnFirst ? [second, first] : [first, second]).map((n) => n + 1 - meaning.base);
  if (k < 1 || Math.min(row, col) < 1 || Math.max(row, col) > 2 ** k) return undefined;
  return `${k} ${meaning.fromBottom ? 2 ** k + 1 - row : row} ${col}`;
}

function spelledOut({ input, args }: Layout, { size, base, columnFirst, fromBottom }: Meaning): Convention {
  const names: Record<string, string> = { k: size, ...(columnFirst && { row: 'col', col: 'row' }) };
  const renamed = (text: string): string => text.replace(/\w+(?=\})/g, (name) => names[name] ?? name);
  return { input: renamed(input), args: args.map(renamed), base, fromBottom };
}

/** Finds how a program takes its floor. What `pinned` sets is not looked for. */
export async function discover(subject: Subject, pinned: Partial<Convention>): Promise<Convention> {
  const trial = ({ input, args }: Layout, [k, row, col]: Numbers): Promise<Run> =>
    subject.runner({
      input: inputLines(filled(input, { k, row, col })),
      args: [...subject.args, ...args.map((text) => filled(text, { k, row, col }))],
      seconds: subject.seconds,
      outputBytes: outputAllowance(256),
      answered: (output) => floorIn(output) !== undefined && checkText('auto', '', output).ok,
    });
  const meanings = MEANINGS.filter(
    ({ base, fromBottom }) => base === (pinned.base ?? base) && fromBottom === (pinned.fromBottom ?? fromBottom),
  );
  for (const layout of LAYOUTS) {
    let left = meanings;
    for (const numbers of TELLING) {
      if (left.length === 0) break;
      const { output } = await trial(layout, numbers);
      left = left.filter((meaning) => checkText('auto', floorOf(numbers, meaning) ?? '', output).ok);
    }
    if (left[0]) return spelledOut(layout, left[0]);
  }
  return { ...USUAL_CONVENTION, ...pinned };
}
