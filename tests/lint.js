import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { setUpPackages } from '../wasm/toolchain/packages.js';
import { findProgram, root, run, stop } from '../wasm/toolchain/shell.js';

// With --write, formats the code and checks nothing else.

process.chdir(root);
setUpPackages();
const cpp = ['core', 'wasm', 'tests']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.[ch]pp$/.test(file));
const need = (...names) => findProgram(...names) ?? stop(`The linters need ${names.at(-1)}. .ci/run installs it.`);
const clangFormat = need('clang-format-14', 'clang-format');

/** Emscripten's headers, as the engine's own build found them. */
function emscriptenHeaders() {
  const cache = readFileSync('build/wasm/CMakeCache.txt', 'utf8');
  return join(dirname(cache.match(/^CMAKE_TOOLCHAIN_FILE:\w+=(.*)$/m)[1]), '../../../system/include');
}

/** clang-tidy is slow, so a file that passed is left alone until it or a header changes. */
async function tidy() {
  const program = need('clang-tidy-19', 'clang-tidy');
  const flags = ['-std=c++20', '-Icore', '-idirafter', emscriptenHeaders()];
  const common = ['.clang-tidy', ...cpp.filter((file) => file.endsWith('.hpp'))]
    .map((file) => readFileSync(file))
    .join();
  const waiting = cpp.filter((file) => file.endsWith('.cpp'));
  mkdirSync('build/tidy', { recursive: true });
  const worker = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const stamp = join(
        'build/tidy',
        createHash('sha256')
          .update(program + common + readFileSync(file))
          .digest('hex'),
      );
      if (existsSync(stamp)) continue;
      try {
        await promisify(execFile)(program, ['--quiet', file, '--', ...flags], { maxBuffer: 2 ** 26 });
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
