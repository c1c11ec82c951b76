import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firefoxPath } from '../support/browsers.js';
import { expect, SITE, test } from './fixtures.js';

/** Runs in Firefox, which Playwright cannot drive in a stock build, and reports by a request. */
async function smokeTest() {
  const { contentDocument, contentWindow } = document.querySelector('iframe');
  const board = contentDocument.querySelector('tiling-board');
  const until = async (done) => {
    while (!done()) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  const click = async (name) => {
    const find = () =>
      [...board.shadowRoot.querySelectorAll('button')].find(
        (button) => (button.ariaLabel ?? button.textContent) === name,
      );
    await until(find);
    find().click();
  };
  await until(() => board.step >= 2);
  await click('Last step');
  const canvas = board.shadowRoot.querySelector('canvas');
  await until(
    () =>
      canvas
        .getContext('2d')
        .getImageData(canvas.width - 30, canvas.height - 30, 1, 1)
        .data.join() === '207,227,228,255',
  );
  contentWindow.location.hash = 'kind=custom&mode=play';
  await click('Show me');
  await until(() => board.step === 1);
  await fetch(`/passed-${board.labels.filter(Boolean).length}`);
}

test('Firefox animates, paints, follows a link and searches', async ({ host }, { outputDir }) => {
  test.skip(!firefoxPath(), 'Firefox is not installed');
  mkdirSync(outputDir, { recursive: true });
  // With no DNS, it reaches only the test's own server.
  writeFileSync(
    join(outputDir, 'user.js'),
    'user_pref("network.dns.disabled", true);\nuser_pref("ui.systemUsesDarkTheme", 0);\nuser_pref("ui.prefersReducedMotion", 0);\n',
  );
  const address = host.page(
    `<script>onload = ${smokeTest}</script><iframe width="1200" height="600" src="${SITE}/index.html"></iframe>`,
  );
  const firefox = spawn(firefoxPath(), ['--headless', '--no-remote', '--profile', outputDir, address], {
    stdio: 'ignore',
    env: { ...process.env, HOME: outputDir },
  });
  const exited = once(firefox, 'exit');
  try {
    await expect.poll(() => host.requests, { timeout: 80_000 }).toContain('/passed-4');
  } finally {
    firefox.kill();
    await exited;
  }
});
