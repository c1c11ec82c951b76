import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { root } from '../../wasm/toolchain/shell.js';
import { SITE, startServer } from '../browser/fixtures.js';
import { chromiumOptions } from '../support/browsers.js';
import { bundleInternals } from '../support/internals.js';
import { RIGHT } from '../support/python-programs.js';
import { atMost, faster, heading, medians } from './measure.js';

const source = RIGHT.textbook;
// The interpreter itself: a version manager's shim would slow the peer down.
const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
const folder = mkdtempSync(join(tmpdir(), 'tilewright-'));
const program = join(folder, 'program.py');
writeFileSync(program, source);

const host = await startServer();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ reducedMotion: 'reduce' });
await page.goto(host.page(`${host.script}<tiling-board mode="code"></tiling-board>`));
const board = page.locator('tiling-board');
await board.evaluate((element, code) => element.setAttribute('code', code), source);

async function inPage() {
  const { ok } = await board.evaluate((element) => element.run());
  if (!ok) throw new Error('a right program failed in the page');
}

const byCommand = () =>
  execFileSync(process.execPath, [join(root, 'dist/cli.js'), 'grade', 'auto', '--', python, program], {
    stdio: 'ignore',
  });

heading('Grading in the page', '`grade auto -- python3`');
faster('A right program, all cases, Python started', ...(await medians([inPage, byCommand], 5)), 3);

await page.addScriptTag({
  content: await bundleInternals(['web/modes/code/python/sandbox.ts', 'web/modes/code/python/messages.ts'], {
    format: 'iife',
    globalName: 'bench',
  }),
});
await page.evaluate(async (address) => {
  const parts = Object.entries(bench.RUNTIME_FILES).map(async ([part, name]) => [
    part,
    await (await fetch(address + name)).arrayBuffer(),
  ]);
  window.sandbox = new bench.Sandbox(address, Object.fromEntries(await Promise.all(parts)));
  await sandbox.started;
}, `${host.origin}${SITE}/python/`);

const once = (floor) => () =>
  page.evaluate(
    async (job) => {
      const { exitCode, trace } = await sandbox.run(job);
      if (exitCode !== 0 || (job.floor && trace.writes.rows.length !== 4 ** 8 - 1)) throw new Error('the run failed');
    },
    { source, input: '8 100 200\n', args: [], seconds: 60, outputBytes: 2 ** 24, floor },
  );

heading('Tracing', 'A plain run');
atMost('A traced run at k = 8', ...(await medians([once({ rows: 256, cols: 256 }), once(undefined)], 9)), 3);

await browser.close();
host.close();
rmSync(folder, { recursive: true });
