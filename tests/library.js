import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cmakeBuild } from '../wasm/toolchain/cmake.js';
import { root, run } from '../wasm/toolchain/shell.js';

// Installs the C++ library without GoogleTest, and builds another project against what was installed.

const prefix = join(root, 'build/installed');
const consumer = join(root, 'build/consumer');
const settings = ['-DBUILD_TESTING=OFF', '-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON', '-DCMAKE_BUILD_TYPE=Debug'];
for (const folder of [prefix, consumer]) rmSync(folder, { recursive: true, force: true });
run('cmake', ['--install', cmakeBuild('library', ['--no-warn-unused-cli', ...settings]), '--prefix', prefix]);
run('cmake', ['-S', 'tests/consumer', '-B', consumer, `-DCMAKE_PREFIX_PATH=${prefix}`]);
run('cmake', ['--build', consumer]);

assert.deepEqual(execFileSync(join(consumer, 'consumer'), { encoding: 'utf8' }).trim().split('\n'), [
  '2 2 3 3 2 1 0 3 4 1 1 5 4 4 5 5 is a tiling',
  'r must be a whole number from 1 to 4',
  '1193600 tilings',
]);
