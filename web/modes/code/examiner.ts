import {
  type Attempt,
  attempt,
  type Board,
  type Convention,
  conventionOf,
  type Format,
  type GradingReport,
  gradeProgram,
  type Runner,
  readProblem,
  type SizeResult,
  subjectOf,
  type Variant,
} from '#wasm';
import { type Finding, findingOf } from './finding.js';
import { MOST_SANDBOXES, type Python } from './python/python.js';
import { type Program, type PythonRun, pythonRunner, type Tracing } from './runner.js';

/** Beyond k = 9, the replay is of the output. */
const MOST_CELLS_TRACED = 2 ** 18;
/** Golomb's floors up to k = 3. */
const CASES_BEFORE_WIDENING = 84;
const TRACED_SECONDS = 12;
/** Enough to show how an endless loop begins. */
const ENDLESS_SECONDS = 0.5;

/** A program that has its size written in cannot be given another. */
function floorFor(convention: Convention | undefined, board: Board): Board {
  const side = convention?.side ?? board.rows;
  return side === board.rows ? board : readProblem({ kind: 'golomb', k: Math.log2(side), r: 1, c: 1 });
}

/** Puts one program through the command line's grader, with Python in place of processes. */
export class Examiner {
  readonly #python: Python;
  readonly #program: Program;
  readonly #signal: AbortSignal;

  constructor(python: Python, source: string, format: Variant, signal: AbortSignal) {
    this.#python = python;
    // Python drops a byte-order mark from a file, but not from a string.
    this.#program = {
      source: source.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'),
      format,
      floods: false,
      trying: true,
    };
    this.#signal = signal;
  }

  #runner(tracing?: Tracing): Runner {
    return pythonRunner(this.#python, this.#program, this.#signal, tracing);
  }

  #traced(board: Board, convention: Convention | undefined, seconds: number): Promise<Attempt> {
    const { rows, cols } = board;
    const tracing = rows * cols <= MOST_CELLS_TRACED ? { floor: { rows, cols }, seconds } : undefined;
    return attempt(subjectOf(this.#program.format as Format, this.#runner(tracing)), [board], convention);
  }

  /** A failure is run again, traced. What went wrong is still told from the plain run, whose times and traceback are true. */
  async #explain(failed: Attempt, board: Board, convention: Convention | undefined): Promise<Finding> {
    const { outcome, trouble } = failed.run as PythonRun;
    if (outcome.unclean && trouble) return findingOf(this.#program, failed, board);
    const again = await this.#traced(board, convention, outcome.ended === 'time' ? ENDLESS_SECONDS : TRACED_SECONDS);
    const { trace } = (again.run as PythonRun).outcome;
    // A program that draws lots may do something else the second time.
    if (trouble || again.run.output === failed.run.output) return findingOf(this.#program, failed, board, trace);
    return again.verdict.ok ? findingOf(this.#program, failed, board) : this.#findingOf(again);
  }

  #findingOf(traced: Attempt): Finding {
    const { trace } = (traced.run as PythonRun).outcome;
    return findingOf(this.#program, traced, readProblem(traced.problem), trace);
  }

  async #watch(board: Board, convention: Convention | undefined): Promise<Finding> {
    return this.#findingOf(await this.#traced(floorFor(convention, board), convention, TRACED_SECONDS));
  }

  /** All the cases. The finding is of the smallest that fails, or else of `board`. */
  async grade(
    board: Board,
    onProgress: (sizes: SizeResult[]) => void,
  ): Promise<{ report: GradingReport; finding: Finding }> {
    let passed = 0;
    const { report, failed, convention } = await gradeProgram(this.#program.format as Format, this.#runner(), {
      onProgress: (sizes) => {
        this.#program.trying = false;
        if (++passed === CASES_BEFORE_WIDENING) this.#python.widen();
        onProgress(sizes);
      },
      // Most failures come early, and then no case that was started ahead should be in the way.
      get ahead() {
        return passed < CASES_BEFORE_WIDENING ? 0 : MOST_SANDBOXES;
      },
    });
    const { firstFailure } = report;
    if (!failed || !firstFailure) return { report, finding: await this.#watch(board, convention) };
    const finding = await this.#explain(failed, readProblem(firstFailure.problem), convention);
    const lines = (finding.blame ?? finding.trouble)?.stack.map(({ line }) => line) ?? [];
    return { report: { ...report, firstFailure: { ...firstFailure, ...(lines.length > 0 && { lines }) } }, finding };
  }

  async tryOn(board: Board): Promise<Finding> {
    const subject = subjectOf(this.#program.format as Format, this.#runner());
    const convention = await conventionOf(subject);
    this.#program.trying = false;
    const plain = await attempt(subject, [floorFor(convention, board)], convention);
    return plain.verdict.ok
      ? this.#watch(board, convention)
      : this.#explain(plain, readProblem(plain.problem), convention);
  }
}
