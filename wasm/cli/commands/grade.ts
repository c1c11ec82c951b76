import { refuse } from '../../api/arguments.js';
import type { Format } from '../../api/types.js';
import { inspectText } from '../../figures/answer-sheet.js';
import type { Attempt } from '../../grading/attempt.js';
import { gradeProgram } from '../../grading/grade.js';
import { RUN_HEADLINES } from '../../grading/runner.js';
import { command } from '../command.js';
import { FORMAT_OPTIONS, formatOf, JUDGING_OPTIONS, numberOption } from '../options.js';
import { runProgram } from '../program.js';
import { EXIT_CODES, indented, textPicture, verdictText } from '../report.js';

const LONGEST_TIME_LIMIT = 3600;
const MOST_INPUT_LINES = 12;

function failureText(format: Format, { job, judgeInput, run, verdict }: Attempt): string {
  const lines = job.input.trimEnd().split('\n');
  const hidden = lines.splice(MOST_INPUT_LINES).length;
  if (hidden > 0) lines.push(`… and ${hidden} more lines (--json has them all)`);
  const shown = run.fault ? undefined : inspectText(format, judgeInput, run.output).shown;
  return [
    `Input:\n${indented(lines.join('\n'))}`,
    run.fault ? `${RUN_HEADLINES[run.fault.code]}: ${run.fault.message}` : verdictText(verdict),
    shown && textPicture(shown.sheet, shown.faults),
    run.stderr.trim() && `Its standard error ended with:\n${indented(run.stderr.replace(/[^\P{Cc}\n\t]/gu, '?'))}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const grade = command({
  usage: 'FORMAT -- COMMAND [ARGS…]',
  summary: 'runs your program on cases from the smallest up. It is not a sandbox',
  words: [2, Infinity],
  options: {
    'time-limit': { value: 'SECONDS', help: 'for each case (default 4)' },
    ...JUDGING_OPTIONS,
    ...FORMAT_OPTIONS,
  },
  examples: ['tilewright grade golomb -- python3 mine.py'],
  async run([name, program = '', ...args], options) {
    const format = formatOf(name, options);
    const seconds = numberOption('time-limit', options['time-limit'] ?? '4');
    if (seconds === 0 || seconds > LONGEST_TIME_LIMIT)
      refuse('--time-limit', `above 0 and at most ${LONGEST_TIME_LIMIT}`, seconds);
    const { report, failed } = await gradeProgram(format, (job) => runProgram(program, job), {
      seconds,
      args,
      strict: options.strict,
    });
    if (options.json) console.log(JSON.stringify(report));
    else if (failed)
      console.log(`Failed on case ${report.passed + 1} of ${report.total}.\n\n${failureText(format, failed)}`);
    else console.log([`Accepted: all ${report.total} cases passed.`, ...report.notes].join('\nNote: '));
    if (failed?.run.fault?.code === 'cannot-start') return EXIT_CODES.badInput;
    return EXIT_CODES[failed?.verdict.status ?? 'accepted'];
  },
});
