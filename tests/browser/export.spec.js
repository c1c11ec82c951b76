import { readFileSync } from 'node:fs';
import { solveText, tile, toSvg, toTikz } from '../../dist/index.js';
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

test('a huge floor is refused as a vector figure, and its GIF can be cancelled', async ({ page }) => {
  await open(page, 'k=27');
  await button(page, 'Export').click();
  await expect(page.getByRole('alert')).toContainText('PNG');
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 6 });
  await button(page, 'GIF').click();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('alert')).toHaveText('Cancelled.');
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
