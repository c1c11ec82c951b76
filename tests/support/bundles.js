import { buildSync } from 'esbuild';
import { root } from '../../wasm/toolchain/shell.js';

/** What a user's bundler makes of `export NAMES from 'tilewright'`, where the package is found from `folder`. */
export function bundleOf(names, folder = root) {
  const stdin = { contents: `export ${names} from 'tilewright';`, resolveDir: folder };
  return buildSync({ stdin, bundle: true, format: 'esm', minify: true, write: false, logLevel: 'error' }).outputFiles[0]
    .text;
}
