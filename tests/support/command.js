import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { root } from '../../wasm/toolchain/shell.js';

export const CLI = join(root, 'dist/cli.js');

export const isInstalled = (tool, probe = '--version') => spawnSync(tool, [probe]).status === 0;

/** A folder for one test file, and the built command run in it. */
export function workplace() {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-cli-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    cli: (args, input = '', options = {}) =>
      spawnSync(process.execPath, [CLI, ...args], { input, cwd: folder, encoding: 'utf8', ...options }),
    write(files, under = '') {
      for (const [path, content] of Object.entries(files)) {
        mkdirSync(dirname(join(folder, under, path)), { recursive: true });
        writeFileSync(join(folder, under, path), content);
      }
    },
  };
}
