import type { Format } from '../api/types.js';
import { type Attempt, attempt, isAuto, type Subject } from './attempt.js';
import { gradingSizes } from './cases.js';
import { type Convention, conventionFlags, USUAL_CONVENTION } from './convention.js';
import { discover } from './discover.js';
import { failureOf, type GradingReport, type SizeResult, scoreOf } from './report.js';
import type { Runner } from './runner.js';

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
  /** Called after each case. */
  onProgress?(sizes: SizeResult[]): void;
}

export interface Grading {
  report: GradingReport;
  sizes: SizeResult[];
  /** With `subject`, lets `attempt` run the program on any other floor. */
  convention?: Convention;
  subject: Subject;
  /** The first failure in full. */
  failed?: Attempt;
}

export function subjectOf(format: Format, runner: Runner, options: GradingOptions = {}): Subject {
  const { seconds = 4, strict = false, args = [] } = options;
  return { format, runner, seconds, strict, args };
}

/** Pinned, or found by trial runs. Undefined if the program gets the judge's own input. */
export async function conventionOf(
  subject: Subject,
  pinned: Partial<Convention> = {},
): Promise<Convention | undefined> {
  if (pinned.input !== undefined) return { ...USUAL_CONVENTION, ...pinned };
  return isAuto(subject.format) ? discover(subject, pinned) : undefined;
}

/** Runs a program on the same cases every time, smallest first. */
export async function gradeProgram(format: Format, runner: Runner, options: GradingOptions = {}): Promise<Grading> {
  const subject = subjectOf(format, runner, options);
  const convention = await conventionOf(subject, options.pinned);
  const plan = gradingSizes(isAuto(format) ? 'golomb' : format, options.maxK);
  const sizes = plan.map(({ name, cases }) => ({ name, passed: 0, failed: 0, total: cases.length }));
  const notes = new Set<string>();
  let failed: Attempt | undefined;
  for (const [i, { cases }] of plan.entries()) {
    for (const boards of cases) {
      if (failed && !options.all) break;
      const tried = await attempt(subject, boards, convention);
      if (tried.verdict.ok) for (const note of tried.verdict.notes) notes.add(note);
      else failed ??= tried;
      (sizes[i] as SizeResult)[tried.verdict.ok ? 'passed' : 'failed']++;
      options.onProgress?.(sizes);
    }
  }
  const sum = (key: 'passed' | 'total'): number => sizes.reduce((count, size) => count + size[key], 0);
  const report: GradingReport = {
    ok: !failed,
    passed: sum('passed'),
    total: sum('total'),
    score: scoreOf(sizes),
    notes: [...notes],
    ...(convention && isAuto(format) && { convention: conventionFlags(convention) }),
    ...(failed && { firstFailure: failureOf(format, failed, options.page) }),
  };
  return { report, sizes, convention, subject, failed };
}
