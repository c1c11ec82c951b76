import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import webpack from 'webpack';
import { installPackage } from '../support/install.js';
import { expect, expectTiled, test } from './fixtures.js';

let folder;
test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'tilewright-app-'));
  installPackage(folder);
  writeFileSync(
    join(folder, 'app.js'),
    "import { tile } from 'tilewright'; import 'tilewright/element'; document.title = tile(1, 1, 2).join();",
  );
  writeFileSync(join(folder, 'index.html'), '<script type="module" src="./app.js"></script>');
});
test.afterAll(() => rmSync(folder, { recursive: true }));

/** Each is given its entry point and nothing more, and returns the bundle. */
const BUNDLERS = {
  Vite: async () => (await vite.build({ root: folder, logLevel: 'warn' })).output.find(({ isEntry }) => isEntry).code,
  esbuild: async () =>
    (await esbuild.build({ entryPoints: [join(folder, 'app.js')], bundle: true, write: false })).outputFiles[0].text,
  async webpack() {
    const stats = await promisify(webpack)({
      mode: 'production',
      context: folder,
      entry: './app.js',
      output: { path: folder },
    });
    expect(stats.compilation.errors).toEqual([]);
    return readFileSync(join(folder, 'main.js'));
  },
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`${name} bundles the installed package`, async ({ page, host }) => {
    host.add('/app.js', await bundle());
    await page.goto(host.page('<script type="module" src="/app.js"></script><tiling-board></tiling-board>'));
    await expect(page).toHaveTitle('1,0,1,1');
    await expectTiled(page);
  });
}
