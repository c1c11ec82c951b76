import { solveText } from '../../dist/index.js';
import { button, expect, expectTiled, hashOf, open, property, test } from './fixtures.js';

const output = (page) => page.getByRole('textbox', { name: 'output' });
const input = (page) => page.getByRole('textbox', { name: 'Input' });
const verdict = (page) => page.locator('.verdict');

test('judges what is typed, and replays it in its own order', async ({ page }) => {
  await open(page, 'mode=check&k=2&r=1&c=1');
  await expect(input(page)).toHaveValue('2 1 1\n');
  await output(page).fill('0 50 7 7\n50 50 9 7\n8 9 9 6\n8 8 6 6');
  await expect(verdict(page)).toContainText('Accepted');
  await page.getByRole('slider', { name: 'Step' }).fill('1');
  await page.getByRole('application').press('Shift+ArrowDown');
  await expect(page.locator('.readout')).toContainText('free until piece 8');
  await page.getByRole('application').press('Shift+ArrowRight');
  await expect(page.locator('.readout')).toContainText('column 4: piece 6');
});

test('each example gets its verdict, and typed text survives them and a reload', async ({ page }) => {
  await open(page, 'mode=check');
  await output(page).fill('<img src=x onerror=throw(1)>');
  await expect(verdict(page)).toContainText("got '<img'");
  for (const [name, text] of [
    ['Right', 'Accepted'],
    ['Swapped', 'swapped'],
    ['Not an L', 'not an L'],
    ['Overlap', 'overlaps'],
    ['Reading order', 'not an I or an L'],
  ]) {
    await button(page, name).click();
    await expect(verdict(page)).toContainText(text);
  }
  await page.reload();
  await button(page, 'Back to my text').click();
  await page.getByRole('link', { name: 'Watch' }).click();
  await expect.poll(() => hashOf(page).has('output')).toBe(false);
  await page.reload();
  await page.getByRole('link', { name: 'Check' }).click();
  await expect(output(page)).toHaveValue('<img src=x onerror=throw(1)>');
});

test('a bad input is an error beside the last board, not a verdict', async ({ page }) => {
  await open(page, 'mode=check&input=1+1+1&output=0+1+1+1');
  await input(page).fill('1 1 3');
  await expect(page.getByRole('alert')).toContainText('input line 1: c must');
  await expect(verdict(page)).toHaveCount(0);
  expect(await property(page, 'stepCount')).toBe(1);
});

test('a dropped UTF-16 file at k = 10 is drawn, and its fault is found on the board and in the text', async ({
  page,
}) => {
  await open(page, 'mode=check&k=10&r=1&c=1');
  const lines = solveText('golomb', '10 1 1').split('\n');
  lines[699] = lines[699].split(' ').with(299, '999999').join(' ');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint16Array.from(`\ufeff${text}`, (symbol) => symbol.charCodeAt(0))], 'out.txt'));
    return transfer;
  }, lines.join('\r\n'));
  await output(page).dispatchEvent('drop', { dataTransfer });
  await page.getByRole('button', { name: /Piece 999999 covers only \(700,300\)/ }).click();
  await expect(verdict(page).locator('code')).toContainText(/700 ….* 999999 /);
  await expect.poll(() => hashOf(page).get('view')).toMatch(/^699.5_299.5_/);
  await expectTiled(page);
});

test('choosing a fault shows its case', async ({ page }) => {
  await open(page, 'mode=check&format=tetromino&input=2+1+4+2+4&output=YES+1+1+1+0+YES+1+1+2+2+1+1+2+2');
  await page.getByRole('list', { name: 'Faults' }).getByRole('button').last().click();
  await expect(page.getByRole('application')).toHaveAccessibleName(/2\s×\s4/);
});
