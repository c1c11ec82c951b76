import { spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import type { Fault } from '../api/types.js';
import type { Job, Run } from '../grading/runner.js';
import { systemReason } from './files.js';

const KEPT_ERROR_CHARS = 1500;
/** How long to wait for the pipes to close after the program has ended. */
const DRAIN_MS = 500;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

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

/** Runs a command without a shell, in a process group of its own. */
export function runProgram(program: string, { args, input, ...allowance }: Job): Promise<Run> {
  return new Promise((resolve) => {
    const child = spawn(program, args, { detached: process.platform !== 'win32' });
    const parts: Buffer[] = [];
    let bytes = 0;
    let errors = '';
    let fault: Fault | undefined;

    const fail = (code: string, message: string): void => {
      fault ??= { code, message, cells: [] };
      killTree(child.pid);
    };
    const interrupt = (signal: NodeJS.Signals): void => {
      killTree(child.pid);
      process.exit(128 + constants.signals[signal]);
    };
    const finish = (): void => {
      clearTimeout(timer);
      for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
      for (const stream of child.stdio) stream?.destroy();
      resolve({ output: Buffer.concat(parts), stderr: errors, fault });
    };
    let timer = setTimeout(
      () => fail('time-limit', `the program was still running after ${allowance.seconds} s`),
      allowance.seconds * 1000,
    );
    for (const signal of STOP_SIGNALS) process.on(signal, interrupt);

    child.stdout.on('data', (part: Buffer) => {
      bytes += part.length;
      if (bytes <= allowance.outputBytes) parts.push(part);
      else
        fail('output-limit', `the program printed over ${allowance.outputBytes} bytes, far more than any answer needs`);
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      errors = (errors + text).slice(-KEPT_ERROR_CHARS);
    });
    child.on('error', (error) => {
      const advice = program.includes(' ') ? ' (there is no shell: give each argument separately)' : '';
      fail('cannot-start', `cannot start '${program}': ${systemReason(error)}${advice}`);
    });
    child.on('exit', (code, signal) => {
      if (code !== 0)
        fail('crashed', signal ? `the program was killed by ${signal}` : `the program ended with exit code ${code}`);
      killTree(child.pid);
      clearTimeout(timer);
      timer = setTimeout(finish, DRAIN_MS);
    });
    child.on('close', finish);
    // A program may end without reading its input.
    child.stdin.on('error', () => {}).end(input);
  });
}
