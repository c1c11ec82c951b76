import { problemWith } from '../api/board.js';
import { inputText, readFormat } from '../api/format.js';
import { checkText, MAX_TEXT_BYTES, type Text } from '../api/text.js';
import type { Cell, Fault, Format, Problem, Verdict } from '../api/types.js';
import { type Inspection, inspectText } from '../figures/answer-sheet.js';
import { pieceAt } from '../figures/sheet.js';
import type { Shape } from './cases.js';
import { type Convention, filled, floorValues, inputLines, placeholdersIn } from './convention.js';
import { type Job, RUN_HEADLINES, type Run, type Runner } from './runner.js';

/** A program, and the terms on which it is judged. */
export interface Subject {
  format: Format;
  runner: Runner;
  /** The command's own arguments, which may hold placeholders. */
  args: string[];
  seconds: number;
  strict: boolean;
}

/** One case, run and judged. */
export interface Attempt {
  problem: Problem;
  /** The case as `checkText` takes it. Empty if the program chose the pillar. */
  judgeInput: string;
  job: Job;
  run: Run;
  /** Of the output and the way that the program ended, together. */
  verdict: Verdict;
}

/** Begins the note on a program that ended badly after a right answer. */
export const RIGHT_ANSWER = 'The answer was right';

/** How Python, Java and others report that there is no more input. */
const END_OF_INPUT = /EOFError|NoSuchElementException|EOFException|\bEOF\b/;

export function isAuto(format: Format): boolean {
  return readFormat(format).name === 'auto';
}

export interface Floor {
  side: number;
  pillar?: Cell;
}

/** A judge's input always holds both. */
export function partsTaken(subject: Subject, convention?: Convention): { size: boolean; pillar: boolean } {
  if (!convention || !isAuto(subject.format)) return { size: true, pillar: true };
  const named = placeholdersIn([convention.input ?? '', ...convention.args, ...subject.args]);
  return { size: named.has('k') || named.has('side'), pillar: named.has('row') };
}

/** What an attempt printed, ready to be drawn. Nothing, unless its faults are about that. */
export function answerOf({ format }: Subject, { judgeInput, run, verdict }: Attempt): Inspection['shown'] {
  if (verdict.faults.length > 0 && verdict.faults.every(({ code }) => code in RUN_HEADLINES)) return undefined;
  return inspectText(format, judgeInput, run.output).shown;
}

/** The floor that an output shows by itself. */
export function floorIn(output: Text): Floor | undefined {
  const { verdict, shown } = inspectText('auto', '', output);
  // Pieces that cannot be told apart still show the floor.
  if (!shown || (verdict.status === 'unreadable' && verdict.faults[0]?.code !== 'touching-labels')) return undefined;
  return { side: shown.sheet.board.rows, pillar: shown.sheet.board.holes[0] };
}

/** Far more than any answer needs, with room for prompts and traces. */
export function outputAllowance(cells: number): number {
  return Math.min(2 ** 20 + 128 * cells, MAX_TEXT_BYTES);
}

function wrong(faults: Fault[], notes: string[] = []): Verdict {
  return { ok: false, status: 'wrong', faults, omitted: 0, notes };
}

function checkOwnFloor(output: Text, side: number): Verdict {
  const printed = floorIn(output)?.side ?? side;
  if (printed === side) return checkText('auto', '', output);
  const message = `the program printed a floor of ${printed} × ${printed} in place of ${side} × ${side}`;
  return wrong([{ code: 'wrong-size', message, cells: [] }]);
}

function isUntouched({ faults }: Verdict): boolean {
  return faults[0]?.code === 'untouched';
}

/** A first piece that is numbered 0 looks like an untouched 2 × 2 floor. A larger floor tells which it is. */
async function numbersFromZero(subject: Subject, holes: Cell[], convention?: Convention): Promise<boolean> {
  const larger = await attempt(subject, [{ rows: 4, cols: 4, holes }], convention);
  const sheet = larger.verdict.ok && answerOf(subject, larger)?.sheet;
  return (
    !!sheet &&
    Array.from({ length: 16 }, (_, at) => pieceAt(sheet, [1 + (at >> 2), 1 + (at % 4)])?.name).some(
      (name) => Number(name) === 0,
    )
  );
}

/** `lenient` lets a program go on after its answer. */
function withEnding(answer: Verdict, { fault, ended, stderr }: Run, lenient: boolean): Verdict {
  const noting = (note: string): Verdict => ({ ...answer, notes: [...answer.notes, note] });
  if (!fault && !ended) return answer;
  const wentOn = fault?.code !== 'crashed' || END_OF_INPUT.test(stderr);
  if (!fault || (lenient && wentOn && answer.ok))
    return noting('The program went on after its answer, as a menu does, and was ended.');
  if (answer.ok) return wrong([fault], [`${RIGHT_ANSWER}, but ${fault.message}.`]);
  if (lenient && answer.status === 'wrong' && !isUntouched(answer)) {
    return wentOn ? noting(`After that, ${fault.message}.`) : { ...answer, faults: [fault, ...answer.faults] };
  }
  return wrong([fault]);
}

/** Runs one case. Without a convention, the program gets the judge's own input. */
export async function attempt(subject: Subject, boards: Shape[], convention?: Convention): Promise<Attempt> {
  const { format, runner, seconds, strict } = subject;
  const [{ rows, cols, holes }] = boards as [Shape];
  const auto = isAuto(format);
  const values = convention ? floorValues(convention, rows, holes[0] as Cell) : {};
  const args = [...subject.args, ...(convention?.args ?? [])];
  const ownPillar = !partsTaken(subject, convention).pillar;
  const judgeInput = ownPillar ? '' : inputText(auto ? 'golomb' : format, boards);
  const check = (output: Text): Verdict =>
    ownPillar ? checkOwnFloor(output, rows) : checkText(format, judgeInput, output, { strict });
  const job: Job = {
    input: convention?.input === undefined ? judgeInput : inputLines(filled(convention.input, values)),
    args: args.map((text) => filled(text, values)),
    seconds,
    outputBytes: outputAllowance(boards.reduce((cells, board) => cells + board.rows * board.cols, 0)),
    ...(auto && { answered: (output) => check(output).ok }),
  };
  const run = await runner(job);
  const pillar = (ownPillar && floorIn(run.output)?.pillar?.map((at) => Math.min(at, rows))) || holes[0];
  const problem = problemWith(readFormat(format).kind, rows, cols, pillar as Cell);
  let answer = check(run.output);
  if (rows === 2 && isUntouched(answer) && (await numbersFromZero(subject, holes, convention)))
    answer = { ok: true, status: 'accepted', faults: [], omitted: 0, notes: [] };
  return { problem, judgeInput, job, run, verdict: withEnding(answer, run, auto) };
}
