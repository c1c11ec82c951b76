import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { announce, findProgram, run, stop } from '../wasm/toolchain/shell.js';

const program =
  (...names) =>
  () =>
    findProgram(...names);

function hasGoogleTest() {
  return (
    spawnSync('c++', ['-std=c++20', '-E', '-x', 'c++', '-'], {
      input: '#include <gtest/gtest.h>',
      stdio: ['pipe', 'ignore', 'ignore'],
    }).status === 0
  );
}

function hasLibFuzzer() {
  const { stdout } = spawnSync(findProgram('clang++-19') ?? 'clang++-19', ['-print-resource-dir'], {
    encoding: 'utf8',
  });
  return stdout && existsSync(join(stdout.trim(), 'lib'));
}

/** Each tool's Debian packages, and how to tell that it is there. */
const NEEDED = {
  'g++': program('g++'),
  'cmake make': program('cmake'),
  procps: program('ps'),
  python3: program('python3'),
  'libgtest-dev': hasGoogleTest,
  'clang-format-14': program('clang-format-14'),
  'clang-tidy-19': program('clang-tidy-19'),
  chromium: () => process.env.CHROMIUM ?? findProgram('chromium', 'google-chrome', 'chromium-browser'),
};

/** Without these, some tests are skipped or the build is slower. */
const WANTED = {
  'ninja-build': program('ninja'),
  'clang-19 libclang-rt-19-dev': hasLibFuzzer,
  'firefox-esr': () => process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox'),
  'webkit2gtk-driver': program('WebKitWebDriver'),
  'xvfb xauth': program('xvfb-run'),
};

function missing(tools) {
  return Object.entries(tools).flatMap(([packages, isThere]) => (isThere() ? [] : packages.split(' ')));
}

/** The words that run a command as root with no password, if there are any. */
function asRoot() {
  if (process.getuid?.() === 0) return ['env'];
  return spawnSync('sudo', ['-n', 'true']).status === 0 ? ['sudo', '-n', 'env'] : undefined;
}

/** Installs what the tests lack, or says how to. */
export function setUpTools() {
  const needed = missing(NEEDED);
  const packages = [...needed, ...missing(WANTED)];
  if (packages.length === 0) return;
  const install = ['apt-get', 'install', '-y', '--no-install-recommends', ...packages];
  const [first, ...rest] = (findProgram('apt-get') && asRoot()) ?? [];
  if (first) {
    announce(`Installing ${packages.join(', ')}`);
    run(first, [...rest, 'apt-get', 'update']);
    run(first, [...rest, 'DEBIAN_FRONTEND=noninteractive', ...install]);
    return;
  }
  const how = `On Debian or Ubuntu:\n\n  sudo apt-get update && sudo ${install.join(' ')}\n\nElsewhere, install their like.`;
  if (needed.length > 0) stop(`The tests need ${needed.join(', ')}, and have no right to install anything. ${how}`);
  announce(`Some tests will be skipped for want of ${packages.join(', ')}. ${how}`);
}
