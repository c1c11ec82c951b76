import { flagsText, type Run, type Runner, type Variant } from '#wasm';
import type { Job, Outcome } from './python/messages.js';
import type { Python } from './python/python.js';
import { otherLanguage, type Trouble, troubleOf } from './trouble.js';

/** Signs that a program which reads no input may still do otherwise next time. */
const MAY_VARY = /argv|argparse|optparse|fileinput|random/;
const MOST_FLOODED_TRIALS = 4;

/** A program, and what its runs have shown so far. */
export interface Program {
  readonly source: string;
  readonly format: Variant;
  /** It has printed without end before. */
  floods: boolean;
  /** It is still being tried for how it takes its floor. */
  trying: boolean;
}

export type Tracing = Pick<Job, 'floor' | 'seconds'>;

/** A run as the grader sees it, and as Python told it. */
export interface PythonRun extends Run {
  output: string;
  outcome: Outcome;
  trouble?: Trouble;
}

function gradeCommand({ name, base, size, hole }: Variant): string {
  const flags = [...(base === 1 ? [] : ['--base', `${base}`]), ...(size === 'k' ? [] : ['--size', size])];
  return `tilewright grade ${flagsText([name, ...flags, ...(hole ? [`--hole=${hole}`] : [])])}`;
}

function runOf(outcome: Outcome, trouble: Trouble | undefined): PythonRun {
  const stderr = outcome.errors + (outcome.error?.traceback ?? '');
  return { output: outcome.output, stderr, outcome, ...(trouble && { trouble, fault: trouble.fault }) };
}

/** What the command line's grader does with processes, it does in the page with this. */
export function pythonRunner(python: Python, program: Program, signal: AbortSignal, tracing?: Tracing): Runner {
  const { source } = program;
  const command = gradeCommand(program.format);
  const foreign = otherLanguage(source, command);
  /** Stands for all further runs, which would tell nothing, and cost a time limit or a new Python each. */
  let hopeless = foreign && runOf({ output: '', errors: '', exitCode: 1, unclean: false }, foreign);
  let floodedTrials = 0;

  async function run(job: Job): Promise<PythonRun> {
    const outcome = await python.run(job, signal);
    const done = runOf(outcome, troubleOf(outcome, job, command));
    const deaf = outcome.deaf && !MAY_VARY.test(source) && outcome.ended !== 'output';
    if (done.trouble && (outcome.unclean || deaf)) hopeless = done;
    program.floods ||= outcome.ended === 'output';
    return done;
  }

  return async ({ answered, ...given }) => {
    if (hopeless) return hopeless;
    const job = { ...given, source, ...tracing };
    if (!program.floods) return run(job);
    // The page cannot watch the output as it comes, so it looks at the start of a flood before it takes the rest.
    const start = await run({ ...job, outputBytes: Math.ceil(job.outputBytes / 32) });
    if (start.outcome.ended !== 'output' || tracing || answered?.(start.output)) return start;
    if (!program.trying) return run(job);
    if (++floodedTrials === MOST_FLOODED_TRIALS) hopeless = start;
    return start;
  };
}
