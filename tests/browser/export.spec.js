import { readFileSync } from 'node:fs';
import { construct, labelAt, solveText, tile, toSvg, toTikz } from '../../dist/index.js';
import { button, expect, open, property, SITE, test } from './fixtures.js';

const FLOOR = { kind: 'golomb', k: 3, r: 2, c: 5 };

async function exported(page, type) {
  await button(page, type).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download' }).click({ timeout: 60_000 }),
  ]);
  return readFileSync(await download.path());
}

test('exports the current step in every format', async ({ page }) => {
  await open(page, 'k=3&r=2&c=5&step=7');
  await button(page, 'Export').click();
  expect(String(await exported(page, 'SVG'))).toBe(toSvg(FLOOR, tile(3, 2, 5), { step: 7 }));
  await page.getByLabel('Greyscale').check();
  expect(String(await exported(page, 'TikZ'))).toBe(toTikz(FLOOR, tile(3, 2, 5), { step: 7, palette: 'grey' }));
  expect((await exported(page, 'PNG')).toString('latin1', 1, 4)).toBe('PNG');
  const gif = (await exported(page, 'GIF')).toString('latin1');
  expect(gif.slice(0, 6)).toBe('GIF89a');
  expect(gif.split('\x21\xf9\x04').length).toBeGreaterThan(8);
  await expect.poll(() => page.getByRole('img').evaluate((image) => image.naturalWidth)).toBe(480);
  await button(page, 'Judge text').click();
  await page.getByLabel('Judge').selectOption('baekjoon-14601');
  await expect(page.getByRole('textbox', { name: 'Input' })).toHaveValue('3\n5 7\n');
  expect(String(await exported(page, 'Judge text'))).toBe(solveText('baekjoon-14601', '3 5 7'));
});

test('a figure keeps the colouring that is its point', async ({ page }) => {
  await open(page, 'kind=custom&rows=8&cols=8&holes=1.1_8.8&pieces=xx');
  await expect(page.locator('.caption')).toContainText('chessboard');
  await button(page, 'Export').click();
  expect(String(await exported(page, 'SVG')).match(/Z/g)).toHaveLength(30);
});

test('the GIF of a huge floor can be cancelled', async ({ page }) => {
  await open(page, 'k=27');
  await button(page, 'Export').click();
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await button(page, 'GIF').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('alert')).toHaveText('Cancelled.');
});

const labelsIn = (svg) => [...String(svg).matchAll(/data-label="(\d+)"/g)].map(([, label]) => Number(label));

test('a zoomed tall board is exported with every column that is in view', async ({ page }) => {
  await open(page, 'kind=tromino&rows=30&cols=6&view=15_3_3');
  await button(page, 'Export').click();
  const { labels } = construct({ kind: 'tromino', rows: 30, cols: 6 });
  const inView = [...new Set(labels.slice(10 * 6, 20 * 6))].sort((a, b) => a - b);
  expect(labelsIn(await exported(page, 'SVG'))).toEqual(inView);
  const png = await exported(page, 'PNG');
  expect(png.readUInt32BE(16) / png.readUInt32BE(20)).toBeCloseTo(0.6, 1);
  const gif = await exported(page, 'GIF');
  expect(gif.readUInt16LE(6) / gif.readUInt16LE(8)).toBeCloseTo(0.6, 1);
});

test('at k = 27, SVG and TikZ give the view, from afar and close up', async ({ page }) => {
  const [r, c] = [5_000_000, 90_000_000];
  await open(page, `k=27&r=${r}&c=${c}&show-labels`);
  await button(page, 'Export').click();
  await expect(page.getByRole('note')).toHaveText(/first 6 of 27 levels. The labels do not fit/);
  expect(labelsIn(await exported(page, 'SVG'))).toHaveLength((4 ** 6 - 1) / 3);
  await button(page, 'Close').click();
  await button(page, 'Go to the pillar').click();
  await button(page, 'Export').click();
  const svg = String(await exported(page, 'SVG'));
  expect(labelsIn(svg)).toContain(labelAt(27, r, c, r + 3, c - 3));
  expect(labelsIn(svg)).not.toContain(labelAt(27, r, c, r + 9, c));
  expect(svg.match(/<circle/g)).toHaveLength(1);
  const tikz = String(await exported(page, 'TikZ'));
  expect(tikz.match(/\\filldraw/g)).toHaveLength(labelsIn(svg).length);
  expect(tikz).not.toMatch(/\(\d{3}/);
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('an image says when its labels do not fit', async ({ page }) => {
  await open(page, 'k=5&show-labels');
  await button(page, 'Export').click();
  await exported(page, 'PNG');
  await expect(page.getByRole('note')).toHaveCount(0);
  await exported(page, 'GIF');
  await expect(page.getByRole('note')).toContainText('labels do not fit');
});

test('a stored tiling too large for a vector figure says to zoom in', async ({ page }) => {
  await open(page, 'kind=tetromino&rows=1000&cols=1000');
  await button(page, 'Export').click();
  await expect(page.getByRole('alert')).toContainText('zoom in');
});

test("a figure keeps the lesson's marks", async ({ page }) => {
  await open(page, 'mode=learn&stage=centre');
  await button(page, 'Export').click();
  const svg = String(await exported(page, 'SVG'));
  expect(svg.match(/<circle[^>]*dasharray/g)).toHaveLength(3);
  expect(svg).toContain('d="M0 160l320 0M160 0l0 320"');
  expect(String(await exported(page, 'TikZ')).match(/dash pattern/g)).toHaveLength(4);
});

test('the link and both snippets from Share show the same step', async ({ page, host, otherHost }) => {
  await page.goto(`${host.origin}${SITE}/index.html#kind=tromino&rows=4&cols=7&r=2&c=3&step=4`);
  await button(page, 'Share').click();
  const [link, iframe, script] = await page
    .getByRole('dialog')
    .getByRole('textbox')
    .evaluateAll((boxes) => boxes.map(({ value }) => value));
  for (const address of [() => otherHost.page(iframe), () => link, () => otherHost.page(script)]) {
    await page.goto(address());
    const frame = page.frames().at(-1);
    expect([await property(frame, 'problem'), await property(frame, 'step')]).toEqual([
      { kind: 'tromino', rows: 4, cols: 7, r: 2, c: 3 },
      4,
    ]);
  }
});

test('pasted text stays text in a snippet', async ({ page, host }) => {
  const text = '"></tiling-board><script>throw 1</script>\n&amp;';
  await page.goto(`${host.origin}${SITE}/index.html#mode=check&output=${encodeURIComponent(text)}`);
  await button(page, 'Share').click();
  await page.goto(host.page(await page.getByRole('textbox', { name: 'Script' }).inputValue()));
  await expect(page.getByRole('textbox', { name: 'output' })).toHaveValue(text);
});
