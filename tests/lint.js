import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { setUpPackages } from '../wasm/toolchain/packages.js';
import { findProgram, root, run, stop } from '../wasm/toolchain/shell.js';

// With --write, formats the code and checks nothing else.

const execute = promisify(execFile);

process.chdir(root);
setUpPackages();
const cpp = ['core', 'wasm', 'tests']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.[ch]pp$/.test(file));
const need = (...names) => findProgram(...names) ?? stop(`The linters need ${names.at(-1)}. npm test installs it.`);
const clangFormat = need('clang-format-14', 'clang-format');

/** The bindings are read as the engine's own build sees them. */
function flagsFor(file) {
  if (!file.startsWith('wasm')) return [];
  const [, sysroot] = readFileSync('build/wasm/CMakeCache.txt', 'utf8').match(/^CMAKE_INSTALL_PREFIX:\w+=(.*)$/m);
  return [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${sysroot}/include/c++/v1`,
    `-isystem${sysroot}/include/compat`,
  ];
}

/** The text of a file and of the project's headers that it includes, as the compiler lists them. */
async function textWithHeaders(file) {
  const { stdout } = await execute('c++', ['-std=c++20', '-Icore', '-MM', '-MG', file]);
  const files = stdout.split(/\s+/).filter(existsSync);
  return ['.clang-tidy', ...files].map((each) => readFileSync(each)).join();
}

/** clang-tidy is slow, so a file that passed is left alone until it or one of its headers changes. */
async function tidy() {
  const program = need('clang-tidy-19', 'clang-tidy');
  const waiting = cpp.filter((file) => file.endsWith('.cpp'));
  mkdirSync('build/tidy', { recursive: true });
  const worker = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const stamp = join(
        'build/tidy',
        createHash('sha256')
          .update(program + (await textWithHeaders(file)))
          .digest('hex'),
      );
      if (existsSync(stamp)) continue;
      try {
        await execute(program, ['--quiet', file, '--', '-std=c++20', '-Icore', ...flagsFor(file)], {
          maxBuffer: 2 ** 26,
        });
        writeFileSync(stamp, '');
      } catch (error) {
        console.error(error.stdout || error.message);
        process.exitCode = 1;
      }
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
}

if (process.argv.includes('--write')) {
  run(clangFormat, ['-i', ...cpp]);
  run('biome', ['check', '--write']);
} else {
  run(clangFormat, ['--dry-run', '--Werror', ...cpp]);
  run('biome', ['check', '--error-on-warnings']);
  run('tsc', []);
  await tidy();
}
