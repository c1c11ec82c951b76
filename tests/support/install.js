import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/toolchain/shell.js';

/** Packs dist/ as it stands, installs that in an empty folder, and returns the tarball's path. */
export function installPackage(folder) {
  const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
  const tarball = join(
    folder,
    npm(root, 'pack', '--ignore-scripts', '--pack-destination', folder).trim().split('\n').at(-1),
  );
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  npm(folder, 'install', '--offline', '--no-audit', '--no-fund', tarball);
  return tarball;
}
