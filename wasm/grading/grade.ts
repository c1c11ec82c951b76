import { readFormat } from '../api/format.js';
import type { Format } from '../api/types.js';
import { type Attempt, attempt, isAuto, partsTaken, type Subject } from './attempt.js';
import { gradingSizes, type Shape, type Size, squareCases } from './cases.js';
import { type Convention, conventionFlags, placeholdersIn, USUAL_CONVENTION } from './convention.js';
import { discover } from './discover.js';
import { failureOf, type GradingReport, pointsOf, type SizeResult } from './report.js';
import type { Runner } from './runner.js';
import { trial } from './trial.js';

/** A size is given up after this many time-outs, and so is the program after this many such sizes in a row. */
const PATIENCE = 2;
/** A program that chooses its pillar may choose at random. */
const RUNS_OF_OWN_FLOOR = 3;

export interface GradingOptions {
  /** For each case. Default 4. */
  seconds?: number;
  maxK?: number;
  /** Goes on after a failure. */
  all?: boolean;
  strict?: boolean;
  /** The command's own arguments, which may hold placeholders. */
  args?: string[];
  /** With `input` or `args`, nothing is left for `auto` to find. */
  pinned?: Partial<Convention>;
  /** The page's address, for the link to a failure. */
  page?: string;
  /** How many later cases the runner is given before one is judged. Those past a failure are never awaited. */
  ahead?: number;
  /** Called after each case. */
  onProgress?(sizes: SizeResult[]): void;
}

export interface Grading {
  report: GradingReport;
  sizes: SizeResult[];
  /** With `subject`, lets `attempt` run the program on any other floor. */
  convention?: Convention;
  subject: Subject;
  /** The first failure in full, and that of each size. */
  failed?: Attempt;
  failures: (Attempt | undefined)[];
  /** The note that says which floors were not tried. */
  caveat?: string;
}

export function subjectOf(format: Format, runner: Runner, options: GradingOptions = {}): Subject {
  const { seconds = 4, strict = false, args = [] } = options;
  return { format, runner, seconds, strict, args };
}

/** Pinned, or found by trial runs. Undefined if the program gets the judge's own input and nothing else. */
export async function conventionOf(
  subject: Subject,
  pinned: Partial<Convention> = {},
): Promise<Convention | undefined> {
  const { name, kind, size } = readFormat(subject.format);
  const templated = pinned.input !== undefined || pinned.args !== undefined || placeholdersIn(subject.args).size > 0;
  if (name !== 'auto') {
    if (kind === 'tetromino' || !(templated || pinned.fromBottom)) return undefined;
    return { ...USUAL_CONVENTION, input: name === 'golomb' ? `{${size}} {row} {col}` : undefined, ...pinned };
  }
  const convention = templated ? { ...USUAL_CONVENTION, input: '', ...pinned } : await discover(subject, pinned);
  if (partsTaken(subject, convention).size) return convention;
  const { floor } = await trial(subject, convention, [0, 1, 1]);
  return { ...convention, side: Math.max(floor?.side ?? 0, 2) };
}

/** The cases that a program can be given, and a note if those are not all. */
function planOf(
  subject: Subject,
  convention: Convention | undefined,
  maxK?: number,
): { plan: Size[]; caveat?: string } {
  const plan = gradingSizes(subject.format, maxK);
  const taken = partsTaken(subject, convention);
  const side = convention?.side;
  // One size earns one size's points, or else printing a stored answer would earn them all.
  const sizes = side
    ? [{ name: `k = ${Math.log2(side)}`, cases: squareCases(side), worth: plan[0]?.worth ?? 0 }]
    : plan;
  const own = [!taken.pillar && 'pillar', !taken.size && 'size'].filter(Boolean).join(' and ');
  const note = `The program chooses its own ${own}, so it was checked on the floors that it printed, and no others were tried.`;
  return {
    plan: taken.pillar ? sizes : sizes.map((size) => ({ ...size, cases: size.cases.slice(0, RUNS_OF_OWN_FLOOR) })),
    caveat: own ? (side ? `${note} Only ${side} × ${side} earns points.` : note) : undefined,
  };
}

/** Yields each attempt in order, having started the next `ahead`. */
async function* attempts(
  cases: Shape[][],
  ahead: number,
  start: (boards: Shape[]) => Promise<Attempt>,
): AsyncGenerator<Attempt> {
  const started: Promise<Attempt>[] = [];
  for (const boards of cases) {
    const pending = start(boards);
    // If it is never awaited, its rejection is no error.
    pending.catch(() => {});
    if (started.push(pending) > ahead) yield started.shift() as Promise<Attempt>;
  }
  yield* started;
}

/** Runs a program on the same cases every time, smallest first. */
export async function gradeProgram(format: Format, runner: Runner, options: GradingOptions = {}): Promise<Grading> {
  const subject = subjectOf(format, runner, options);
  const convention = await conventionOf(subject, options.pinned);
  const { plan, caveat } = planOf(subject, convention, options.maxK);
  const sizes = plan.map(({ name, cases, worth }) => ({ name, passed: 0, failed: 0, total: cases.length, worth }));
  const failures: (Attempt | undefined)[] = [];
  /** One of each sort, whatever its numbers. */
  const remarks = new Map<string, string>();
  let hopeless = 0;
  for (const [i, size] of sizes.entries()) {
    let timeOuts = 0;
    const { cases } = plan[i] as Size;
    for await (const tried of attempts(cases, options.ahead ?? 0, (boards) => attempt(subject, boards, convention))) {
      const { ok, notes: said } = tried.verdict;
      size[ok ? 'passed' : 'failed']++;
      options.onProgress?.(sizes);
      if (ok) {
        for (const note of said) remarks.set(note.replace(/\d+/g, ''), note);
        continue;
      }
      failures[i] ??= tried;
      const code = tried.run.fault?.code;
      if (!options.all || code === 'cannot-start') hopeless = Infinity;
      if (hopeless === Infinity || (code === 'time-limit' && ++timeOuts === PATIENCE)) break;
    }
    if (hopeless < Infinity) hopeless = timeOuts === PATIENCE && size.passed === 0 ? hopeless + 1 : 0;
    if (hopeless >= PATIENCE) break;
  }

  const failed = failures.find(Boolean);
  const sum = (part: (size: SizeResult) => number): number => sizes.reduce((count, size) => count + part(size), 0);
  const report: GradingReport = {
    ok: !failed,
    passed: sum(({ passed }) => passed),
    total: sum(({ total }) => total),
    score: sum(pointsOf),
    notes: [...(caveat ? [caveat] : []), ...remarks.values()],
    ...(convention &&
      isAuto(format) && { convention: conventionFlags(convention, partsTaken(subject, convention).pillar) }),
    ...(failed && { firstFailure: failureOf(subject, failed, options.page) }),
  };
  return { report, sizes, convention, subject, failed, failures, caveat };
}
