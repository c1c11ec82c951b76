import { refuse } from '../api/arguments.js';
import { checkText, MAX_TEXT_BYTES, solveText } from '../api/text.js';
import type { Format, Verdict } from '../api/types.js';
import { inspectText } from '../figures/answer-sheet.js';
import { gradingInputs } from './cases.js';
import { numberOption, type Options } from './options.js';
import { type Run, runProgram } from './program.js';
import { EXIT_CODES, indented, textPicture, verdictText } from './report.js';

const LONGEST_TIME_LIMIT = 3600;
const MOST_INPUT_LINES = 12;

const RUN_HEADLINES: Record<string, string> = {
  'time-limit': 'Time limit exceeded',
  'output-limit': 'Output limit exceeded',
  crashed: 'Crashed',
  'cannot-start': 'Not started',
};

interface Failure {
  input: string;
  run: Run;
  verdict: Verdict;
}

function showProgress(passed: number, total: number): void {
  const text = `Passed ${passed} of ${total}`;
  if (process.stderr.isTTY) process.stderr.write(`\r${text}`);
  else if (passed % 25 === 0) console.error(text);
}

function failureText(format: Format, { input, run, verdict }: Failure): string {
  const lines = input.trimEnd().split('\n');
  const hidden = lines.splice(MOST_INPUT_LINES).length;
  if (hidden > 0) lines.push(`… and ${hidden} more lines (--json has them all)`);
  const shown = run.fault ? undefined : inspectText(format, input, run.output).shown;
  return [
    `Input:\n${indented(lines.join('\n'))}`,
    run.fault ? `${RUN_HEADLINES[run.fault.code]}: ${run.fault.message}` : verdictText(verdict),
    shown && textPicture(shown.sheet, shown.faults),
    run.errors.trim() && `Its standard error ended with:\n${indented(run.errors.replace(/[^\P{Cc}\n\t]/gu, '?'))}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export async function grade(format: Format, command: string[], options: Options): Promise<number> {
  const seconds = numberOption('time-limit', options['time-limit'] ?? '4');
  if (seconds === 0 || seconds > LONGEST_TIME_LIMIT)
    refuse('--time-limit', `above 0 and at most ${LONGEST_TIME_LIMIT}`, seconds);
  const inputs = gradingInputs(format);
  const total = inputs.length;
  const notes = new Set<string>();
  let passed = 0;
  let failure: Failure | undefined;
  for (const input of inputs) {
    const outputBytes = Math.min(2 ** 20 + 16 * solveText(format, input).length, MAX_TEXT_BYTES);
    const run = await runProgram(command, input, { seconds, outputBytes });
    const verdict: Verdict = run.fault
      ? { ok: false, status: 'wrong', faults: [run.fault], omitted: 0, notes: [] }
      : checkText(format, input, run.output, { strict: options.strict });
    if (!verdict.ok) {
      failure = { input, run, verdict };
      break;
    }
    for (const note of verdict.notes) notes.add(note);
    showProgress(++passed, total);
  }
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');

  if (options.json) {
    const firstFailure = failure && {
      input: failure.input,
      faults: failure.verdict.faults,
      notes: failure.verdict.notes,
    };
    console.log(JSON.stringify({ ok: !failure, passed, total, firstFailure }));
  } else if (failure) {
    console.log(`Failed on case ${passed + 1} of ${total}.\n\n${failureText(format, failure)}`);
  } else {
    console.log([`Accepted: all ${total} cases passed.`, ...notes].join('\nNote: '));
  }
  if (failure?.run.fault?.code === 'cannot-start') return EXIT_CODES.badInput;
  return EXIT_CODES[failure?.verdict.status ?? 'accepted'];
}
