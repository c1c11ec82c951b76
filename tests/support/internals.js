import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions } from '../../wasm/toolchain/bundle.js';
import { root } from '../../wasm/toolchain/shell.js';

/** Bundles source files that the package does not export, around the built engine. */
export async function bundleInternals(files, options) {
  const contents = files.map((file) => `export * from './${file}';`).join('\n');
  const { outputFiles } = await build({
    ...bundleOptions(join(root, 'build/wasm/wasm')),
    stdin: { contents, resolveDir: root },
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

export async function importInternals(files) {
  return import(
    `data:text/javascript;base64,${Buffer.from(await bundleInternals(files, { format: 'esm' })).toString('base64')}`
  );
}
