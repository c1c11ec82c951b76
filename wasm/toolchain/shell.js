import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Progress goes to standard error, since `npm pack --json` builds too. @param {string} what */
export function announce(what) {
  console.error(`\n▸ ${what}`);
}

/** @param {string} message @returns {never} */
export function stop(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** The first of these programs that is on PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Puts a folder first on this process's PATH. @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * Runs a program in the project's root, and stops if it fails.
 * @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) stop(`Failed: ${program} ${args.join(' ')}${error ? `\n${error.message}` : ''}`);
}
