import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addToPath, announce, root, run } from './shell.js';

/** Installs the locked npm packages, unless they are there already. */
export function setUpPackages() {
  addToPath(join(root, 'node_modules/.bin'));
  const lock = join(root, 'package-lock.json');
  const stamp = join(root, 'node_modules/.tilewright-lock');
  const wanted = createHash('sha256').update(readFileSync(lock)).digest('hex');
  const current = existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted;
  // When npm itself prepares the package, it has just installed them.
  const byNpm = process.env.npm_lifecycle_event === 'prepare' && existsSync(join(root, 'node_modules/esbuild'));
  if (!current && !byNpm) {
    announce('Installing the npm packages');
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--dry-run=false']);
  }
  writeFileSync(stamp, wanted);
}
