import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { checkText, solveText } from '../../dist/index.js';
import { root } from '../../wasm/toolchain/shell.js';
import { gridText, textbookTile } from '../support/textbook.js';
import { atMost, faster, heading, medians } from './measure.js';

const tetrominoCases = (count) =>
  `${count}\n${'1 1\n1 1\n1 2\n2 2\n1 1\n1 4\n1 1\n1 1\n4 1\n1 1\n'.repeat(count / 10)}`;

heading('Text', 'Peer');
const input = '10 100 200';
const output = solveText('golomb', input);
if (!checkText('golomb', input, output).ok) throw new Error('the answer to be timed is wrong');
const [solving, joining] = await medians(
  [() => solveText('golomb', input), () => gridText(textbookTile(10, 100, 200), 1024)],
  20,
);
faster('`solveText`, k = 10, against the recursion with `join`', solving, joining, 4);
const [checking, splitting] = await medians(
  [() => checkText('golomb', input, output), () => output.split(/\s+/).map(Number)],
  20,
);
faster('`checkText`, k = 10, against `split` and `Number`', checking, splitting, 6);

const [large, small] = [tetrominoCases(1e6), tetrominoCases(1e5)];
atMost(
  '`solveText`, 10^6 tetromino cases against 10^5',
  ...(await medians(
    [large, small].map((text) => () => solveText('tetromino', text)),
    7,
  )),
  12,
);
const checks = [large, small]
  .map((text) => [text, solveText('tetromino', text)])
  .map((texts) => () => checkText('tetromino', ...texts));
atMost('`checkText`, 10^6 tetromino cases against 10^5', ...(await medians(checks, 7)), 12);

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
for (const [format, size, text] of [
  ['golomb', 'k = 8', '8 100 200'],
  ['luogu-p1228', 'k = 10', input],
  ['sashigane', 'n = 1000', '1000 300 700'],
  ['tetromino', '10^5 cases', small],
]) {
  let kilobytes;
  const command = ['--import', REPORT_MEMORY, join(root, 'dist/cli.js'), 'solve', format];
  // Through a shell, because a process inherits its parent's peak memory until it forks.
  const solve = () => {
    kilobytes = Number(
      spawnSync('sh', ['-c', '"$@"; true', 'sh', process.execPath, ...command], { input: text, maxBuffer: 2 ** 26 })
        .stderr,
    );
  };
  atMost(`\`tilewright solve ${format}\`, ${size}, against the time limit`, ...(await medians([solve], 5)), 1000, 1);
  atMost('Its peak memory, against the limit', kilobytes / 1000, 256, 1, 'MB');
}
