import { chromium } from '@playwright/test';
import { fileAddress } from '../browser/fixtures.js';
import { chromiumOptions } from '../support/browsers.js';
import { bundleInternals } from '../support/internals.js';
import { atMost, faster, heading } from './measure.js';

/** Runs in the page. Reading a pixel back makes the canvas really draw what it was given. */
function timeFrames() {
  const context = Object.assign(document.createElement('canvas'), { width: 1024, height: 1024 }).getContext('2d');
  const theme = { ...bench.PAPER, dark: false, forced: false };
  const median = (draw, rounds) => {
    const times = Array.from({ length: rounds }, () => {
      const began = performance.now();
      draw();
      context.getImageData(0, 0, 1, 1);
      return performance.now() - began;
    });
    return times.sort((a, b) => a - b)[rounds >> 1];
  };
  const frameAt = (problem, zoom) => {
    const { sheet } = bench.constructed(bench.readProblem(problem, true));
    const { rows, cols } = sheet.board;
    const view = bench.confined({ row: rows * 0.6, col: cols * 0.7, zoom }, sheet.board, context.canvas);
    const scene = { sheet, step: sheet.stepCount, arrival: 1, palette: 'depth', showLabels: true, marks: [] };
    return median(() => bench.paint(context, scene, view, theme, 1), 7);
  };
  const floor = (k) => ({ kind: 'golomb', k, r: 100, c: 200 });
  const slowest = (problem, doublings) =>
    Math.max(...Array.from({ length: 3 * doublings }, (_, i) => frameAt(problem, 2 ** (i / 3))));
  slowest(floor(10), 8);

  const labels = bench.tile(10, 100, 200);
  const colours = ['#6ba3bd', '#f0bd66', '#cf6f52', '#cfe3e4'];
  const perCell = median(() => {
    for (let at = 0; at < labels.length; at++) {
      context.fillStyle = colours[labels[at] & 3];
      context.fillRect(at & 1023, at >> 10, 1, 1);
    }
  }, 3);
  return {
    perCell,
    whole: frameAt(floor(10), 1),
    ten: slowest(floor(10), 8),
    huge: slowest(floor(27), 25),
    others: Math.max(
      slowest({ kind: 'sashigane', n: 1000, r: 300, c: 700 }, 8),
      slowest({ kind: 'tetromino', rows: 400, cols: 500 }, 7),
    ),
  };
}

/** The JavaScript heap, array buffers and the engine's heap, after a flight to the pillar. */
async function megabytesAt(browser, k) {
  const page = await browser.newPage({ viewport: { width: 1500, height: 1200 } });
  await page.addInitScript(() => {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        window.memory = Object.values(this.exports).find((item) => item instanceof WebAssembly.Memory);
      }
    };
  });
  await page.goto(fileAddress(`k=${k}&r=100&c=200&autoplay`));
  await page.getByRole('button', { name: 'Go to the pillar' }).click();
  await page.waitForTimeout(3000);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.requestGC();
  const { usedSize, backingStorageSize } = await (await page.context().newCDPSession(page)).send(
    'Runtime.getHeapUsage',
  );
  const engine = await page.evaluate(() => memory.buffer.byteLength);
  await page.close();
  return (usedSize + backingStorageSize + engine) / 1e6;
}

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
const sources = [
  'web/draw/paint.ts',
  'web/draw/view.ts',
  'web/state/solver.ts',
  'wasm/api/board.ts',
  'wasm/api/tile.ts',
  'wasm/figures/palette.ts',
];
await page.addScriptTag({ content: await bundleInternals(sources, { format: 'iife', globalName: 'bench' }) });
const { perCell, whole, ten, huge, others } = await page.evaluate(timeFrames);

heading(`Frames, 1024 × 1024, Chromium ${browser.version().split('.')[0]} without a GPU`, 'Peer');
faster('The whole floor at k = 10, against one `fillRect` a cell', whole, perCell, 20);
atMost('The slowest zoom at k = 27, against the slowest at k = 10', huge, ten, 1.5);
atMost('The slowest zoom at n = 1000 or on 200,000 cells, against the same', others, ten, 1.5);
atMost(
  "The page's memory at k = 27, against k = 13",
  await megabytesAt(browser, 27),
  await megabytesAt(browser, 13),
  1.1,
  'MB',
);
await browser.close();
