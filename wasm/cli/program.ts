import { spawnSync } from 'node:child_process';
import type { Job, Run, Runner } from '../grading/runner.js';
import { type Place, type Running, runProcess } from './process.js';

// A menu meets the end of its input badly: it spins, crashes, or prints the floor again over the old one, perhaps
// with its answer still in a buffer. So a program that goes on after its answer is run as at a keyboard.

/** How long a program may go on after a right answer before it counts as a menu. */
const FIRST_GRACE_MS = 1000;
/** A known menu that has printed no right answer and stays quiet for this long gets the end of its input. */
const QUIET_MS = 250;

let hasStdbuf: boolean | undefined;

/** Ends a program `graceMs` after it has answered. */
function watcher({ answered, inputStaysOpen }: Job, graceMs: number): (running: Running) => void {
  let [seen, checked, printedAt, checkedAt, answeredAt] = [0, 0, 0, 0, Infinity];
  return ({ ms, bytes, output, endInput, end }) => {
    const quiet = bytes === seen;
    if (!quiet) [seen, printedAt] = [bytes, ms];
    // Checking takes time in the whole output, so a program that never pauses is checked ever more rarely.
    if (bytes > checked && ms > graceMs && ms > checkedAt * (quiet ? 1.2 : 2) + (quiet ? 0 : QUIET_MS)) {
      [checked, checkedAt] = [bytes, ms];
      answeredAt = answered?.(output()) ? Math.min(answeredAt, printedAt) : Infinity;
    }
    if (ms >= answeredAt + graceMs) end();
    const idle = ms - printedAt > FIRST_GRACE_MS || (bytes > 0 && graceMs === 0 && ms - printedAt > QUIET_MS);
    if (idle && bytes === checked && answeredAt === Infinity && !inputStaysOpen) endInput();
  };
}

/** Standard input stays open, and each line of output is sent at once. */
function runAtKeyboard(program: string, job: Job, place: Place, graceMs: number): Promise<Run> {
  hasStdbuf ??= spawnSync('stdbuf', ['-oL', 'true']).status === 0;
  // AddressSanitizer would refuse to start behind stdbuf's library.
  const env = { ASAN_OPTIONS: 'verify_asan_link_order=0', ...process.env, ...place.env, PYTHONUNBUFFERED: '1' };
  const [name = '', ...args] = [...(hasStdbuf ? ['stdbuf', '-oL'] : []), program, ...job.args];
  return runProcess(name, { ...job, args, inputStaysOpen: true }, { ...place, env }, watcher(job, graceMs));
}

/** `ownArgs` go before each job's, and are never read for placeholders. */
export function programRunner(program: string, ownArgs: string[] = [], place: Place = {}): Runner {
  let isMenu = false;
  const suspected = new Set<string>();
  return async (given) => {
    const job = { ...given, args: [...ownArgs, ...given.args] };
    const { answered } = job;
    if (!answered) return runProcess(program, job, place);
    if (isMenu || job.inputStaysOpen) return runAtKeyboard(program, job, place, 0);

    const run = await runProcess(program, job, place, watcher(job, FIRST_GRACE_MS));
    isMenu ||= run.ended === true;
    const code = run.fault?.code;
    if (code === undefined || code === 'cannot-start') return run;
    // A true hang or crash pays for the second run only once.
    if (code !== 'output-limit' && suspected.has(code) && !answered(run.output)) return run;
    suspected.add(code);
    const again = await runAtKeyboard(program, job, place, code === 'output-limit' ? QUIET_MS : FIRST_GRACE_MS);
    isMenu ||= again.ended === true;
    return again.ended || (again.fault?.code === code && answered(again.output)) ? again : run;
  };
}
