import { spawn, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import type { Fault } from '../api/types.js';
import type { Job, Run } from '../grading/runner.js';
import { systemReason } from './files.js';

const KEPT_ERROR_CHARS = 8000;
/** How long to wait for the pipes to close after the program has ended. */
const DRAIN_MS = 500;
const TICK_MS = 10;
/** While we are kept from reading its output, a program cannot go on, so a longer tick counts as this much. */
const LONGEST_TICK_MS = 50;
/** Even on a machine that never gets round to it, a program ends after this many time limits. */
const MOST_OVERTIME = 10;

export interface Place {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** A compiler's first words matter, and a program's last. */
  keepsFirstErrors?: boolean;
}

/** What a watcher sees of a running program, and can do to it. */
export interface Running {
  /** Milliseconds since the start, without those spent waiting for a core. */
  ms: number;
  bytes: number;
  output(): Uint8Array;
  endInput(): void;
  end(): void;
}

const living = new Set<number>();

/** Ends a program and whatever it started. */
function killTree(pid: number | undefined): void {
  if (pid === undefined) return;
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

/** Programs have process groups of their own, which Ctrl+C does not reach. */
export function endProgramsOnExit(): void {
  process.prependListener('exit', () => living.forEach(killTree));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** How long a process or one of its children has been ready to run with no core free. Only Linux tells. */
function msWaited(pid: number | string | undefined): number {
  try {
    const waits = readdirSync(`/proc/${pid}/task`).flatMap((thread) => {
      const words = (file: string): string[] => readFileSync(`/proc/${pid}/task/${thread}/${file}`, 'utf8').split(' ');
      const own = Number(words('schedstat')[1]) / 1e6;
      return [own, ...words('children').filter(Boolean).map(msWaited)];
    });
    return Math.max(0, ...waits);
  } catch {
    return 0;
  }
}

/** A wait is counted only once it is over, so one that is still going on shows as a runnable process with time left. */
function hasTimeLeft(pid: number | undefined, limit: number): boolean {
  try {
    const state = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /s, '')[0];
    const msRun = Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8'), 10) / 1e6;
    return state === 'Z' || (state === 'R' && msRun < limit);
  } catch {
    return false;
  }
}

/** A line that was cut short could pass for another. */
function wholeLines(output: Buffer): Buffer {
  return output.subarray(0, output.lastIndexOf('\n') + 1 || undefined);
}

/** Runs a command without a shell, in a process group of its own. `watch` is called a hundred times a second. */
export function runProcess(program: string, job: Job, place: Place, watch?: (running: Running) => void): Promise<Run> {
  return new Promise((resolve) => {
    const child = spawn(program, job.args, { cwd: place.cwd, env: place.env, detached: process.platform !== 'win32' });
    const began = performance.now();
    const parts: Buffer[] = [];
    let [bytes, waited, stderr, ended] = [0, 0, '', false];
    let fault: Fault | undefined;
    let drain: NodeJS.Timeout | undefined;
    if (child.pid) living.add(child.pid);

    const fail = (code: string, message: string): void => {
      if (!ended) fault ??= { code, message, cells: [] };
      killTree(child.pid);
    };
    const finish = (): void => {
      clearInterval(ticker);
      clearTimeout(drain);
      living.delete(child.pid as number);
      for (const stream of child.stdio) stream?.destroy();
      const output = Buffer.concat(parts);
      resolve({ output: fault?.code === 'output-limit' ? wholeLines(output) : output, stderr, fault, ended });
    };
    let [nextLook, elapsed, lastTick] = [100, 0, began];
    const ticker = setInterval(() => {
      const now = performance.now();
      elapsed += Math.min(now - lastTick, LONGEST_TICK_MS);
      lastTick = now;
      const limit = job.seconds * 1000;
      if (elapsed > Math.min(nextLook, limit + waited)) {
        waited = Math.max(waited, msWaited(child.pid));
        nextLook = elapsed + 100;
      }
      if ((elapsed - waited > limit && !hasTimeLeft(child.pid, limit)) || elapsed > MOST_OVERTIME * limit)
        return fail('time-limit', `the program was still running after ${job.seconds} s`);
      watch?.({
        ms: elapsed - waited,
        bytes,
        output: () => Buffer.concat(parts),
        endInput: () => child.stdin.end(),
        end: () => {
          ended = !fault;
          killTree(child.pid);
        },
      });
    }, TICK_MS);

    child.stdout.on('data', (part: Buffer) => {
      bytes += part.length;
      if (bytes <= job.outputBytes) parts.push(part);
      else fail('output-limit', `the program printed over ${job.outputBytes} bytes, far more than any answer needs`);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      stderr = place.keepsFirstErrors
        ? (stderr + text).slice(0, KEPT_ERROR_CHARS)
        : (stderr + text).slice(-KEPT_ERROR_CHARS);
    });
    child.on('error', (error) => {
      const advice = program.includes(' ') ? ' (there is no shell: give each argument separately)' : '';
      fail('cannot-start', `cannot start '${program}': ${systemReason(error)}${advice}`);
    });
    child.on('exit', (code, signal) => {
      if (code !== 0)
        fail('crashed', signal ? `the program was killed by ${signal}` : `the program ended with exit code ${code}`);
      killTree(child.pid);
      clearInterval(ticker);
      // Timers come before reading, so after a busy spell the pipes get one more turn.
      drain = setTimeout(() => setImmediate(finish), DRAIN_MS);
    });
    child.on('close', finish);
    // A program may end without reading its input.
    child.stdin.on('error', () => {}).write(job.input);
    if (!job.inputStaysOpen) child.stdin.end();
  });
}
