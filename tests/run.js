import { cmakeBuild } from '../wasm/toolchain/cmake.js';
import { setUpPackages } from '../wasm/toolchain/packages.js';
import { announce, run } from '../wasm/toolchain/shell.js';
import { setUpTools } from './tools.js';

setUpTools();
setUpPackages();
run(process.execPath, ['wasm/toolchain/build.js']);

announce('C++ tests under ASan and UBSan');
const native = cmakeBuild('native', ['-DTILEWRIGHT_SANITIZE=ON']);
run('ctest', ['--test-dir', native, '--output-on-failure', '--parallel', '2', '--progress']);

announce('The C++ library, installed and used by another project');
run(process.execPath, ['tests/library.js']);

announce('Fuzzing the text readers');
run(process.execPath, ['tests/fuzz/run.js']);

announce('API, command line and package tests');
run('vitest', ['run', '--dir', 'tests/api', '--testTimeout', '120000', '--hookTimeout', '120000']);

announce('Browser tests');
run('playwright', ['test', '--config', 'tests/browser/playwright.config.js']);

announce('Linters and types');
run(process.execPath, ['tests/lint.js']);

announce('All passed');
