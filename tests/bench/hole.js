import { chromium } from '@playwright/test';
import { fileAddress } from '../browser/fixtures.js';
import { chromiumOptions } from '../support/browsers.js';
import { atMost, heading } from './measure.js';

/** Runs in the page: the longest gap between two frames, while the hole moves ten times. */
async function longestPause() {
  const board = document.querySelector('tiling-board');
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
  let longest = 0;
  let last = await frame();
  for (let move = 1; move <= 10; move++) {
    board.problem = { ...board.problem, r: 700 * move, c: 8000 - 613 * move };
    for (let i = 0; i < 4; i++) {
      const now = await frame();
      longest = Math.max(longest, now - last);
      last = now;
    }
  }
  return longest;
}

const browser = await chromium.launch(chromiumOptions());
heading('Moving the hole at 8192 × 8192: the longest pause of the page', 'Limit');
for (const size of ['kind=tromino&rows=8192&cols=8192', 'kind=sashigane&n=8192']) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(fileAddress(`${size}&r=5&c=5`));
  await page.waitForFunction(() => document.querySelector('tiling-board').stepCount > 8000);
  atMost(`\`${new URLSearchParams(size).get('kind')}\``, await page.evaluate(longestPause), 100, 1);
  await page.close();
}
await browser.close();
