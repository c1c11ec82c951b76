import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { checkText, solveText } from '../../dist/index.js';
import { root } from '../../wasm/toolchain/shell.js';
import { gridText } from '../support/textbook.js';
import { atMost, faster, heading, medians } from './measure.js';
import { tunedRecursion } from './recursion.js';
import { WRONG_OUTPUTS } from './wrong-outputs.js';

const tetrominoCases = (count) =>
  `${count}\n${'1 1\n1 1\n1 2\n2 2\n1 1\n1 4\n1 1\n1 1\n4 1\n1 1\n'.repeat(count / 10)}`;

heading('Text', 'Peer');
const input = '10 100 200';
const output = solveText('golomb', input);
if (!checkText('golomb', input, output).ok) throw new Error('the answer to be timed is wrong');
const [solving, joining] = await medians(
  [() => solveText('golomb', input), () => gridText(tunedRecursion(10, 100, 200), 1024)],
  20,
);
faster('`solveText`, k = 10, against the tuned recursion with `join`', solving, joining, 8);
const printed = `Size: Pillar: ${output}Again? `;
if (!checkText('auto', '', printed).ok) throw new Error('auto does not find the answer to be timed');
const [checking, splitting, finding] = await medians(
  [
    () => checkText('golomb', input, output),
    () => output.split(/\s+/).map(Number),
    () => checkText('auto', '', printed),
  ],
  20,
);
faster('`checkText`, k = 10, against `split` and `Number`', checking, splitting, 12);
atMost('`checkText` with `auto`, prompts and no input, k = 10, against `golomb`', finding, checking, 2);

for (const [name, format, question, makeOutput] of WRONG_OUTPUTS) {
  const right = solveText(format, question);
  const wrong = makeOutput(right);
  if (checkText(format, question, wrong).ok) throw new Error(`${name} is not wrong`);
  const jobs = [wrong, right].map((text) => () => checkText(format, question, text));
  atMost(`\`checkText\`, ${name}, against a right answer`, ...(await medians(jobs, 3)), 4);
}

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
