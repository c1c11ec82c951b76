import { copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './shell.js';

const PYODIDE = join(root, 'node_modules/pyodide');
const COPIED = ['pyodide.asm.wasm', 'python_stdlib.zip'];

/** Pyodide's package holds no licence files. @param {string} folder */
function writeLicences(folder) {
  const { version } = JSON.parse(readFileSync(join(PYODIDE, 'package.json'), 'utf8'));
  const text = (/** @type {string} */ name) => readFileSync(join(root, 'wasm/toolchain/licences', name), 'utf8');
  const notices = [
    `${COPIED.join(', ')} and most of worker.js are Pyodide ${version}, unchanged but for minifying.
Its source is at https://github.com/pyodide/pyodide/tree/${version}, under the first licence below.
It contains CPython, under the second. The libraries in code.js are named in ../licences.txt.`,
    text('pyodide.txt'),
    text('python.txt'),
  ];
  writeFileSync(join(folder, 'licences.txt'), notices.join('\n\n---\n\n'));
}

/**
 * Writes all that is loaded only once Code is opened.
 * @param {string} folder
 * @param {import('esbuild').BuildOptions} shared
 * @returns {Promise<import('esbuild').Metafile>} What went into code.js.
 */
export async function bundlePython(folder, shared) {
  const { info } = JSON.parse(readFileSync(join(PYODIDE, 'pyodide-lock.json'), 'utf8'));
  await build({
    ...shared,
    entryPoints: ['web/modes/code/python/worker.ts', 'web/modes/code/python/frame.ts'],
    outdir: folder,
    // A frame with no origin cannot start a module worker.
    format: 'iife',
    platform: 'browser',
    conditions: [],
    external: ['node:*', 'ws'],
    define: {
      PYODIDE_LOCK: JSON.stringify(JSON.stringify({ info, packages: {} })),
      'import.meta.url': '"https://python.invalid/"',
    },
    logOverride: { 'direct-eval': 'silent' },
  });
  for (const name of COPIED) copyFileSync(join(PYODIDE, name), join(folder, name));
  writeLicences(folder);

  const sizes = Object.fromEntries([...COPIED, 'worker.js'].map((name) => [name, statSync(join(folder, name)).size]));
  const { metafile } = await build({
    ...shared,
    entryPoints: ['web/modes/code/lazy.ts'],
    outfile: join(folder, 'code.js'),
    format: 'iife',
    define: { ...shared.define, RUNTIME_BYTES: JSON.stringify(sizes) },
    metafile: true,
  });
  return metafile;
}
