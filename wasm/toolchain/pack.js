import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { compress } from 'lzma1';

/**
 * Makes Emscripten's output ready for bundling.
 * @param {string} folder
 */
export function packEngine(folder) {
  const read = (/** @type {string} */ name) => readFileSync(join(folder, name));

  // Its scripts are CommonJS, and nobody reads their long names in a stack trace.
  for (const name of ['engine', 'tiler']) {
    writeFileSync(join(folder, `${name}.min.cjs`), transformSync(read(`${name}.js`), { minify: true }).code);
  }

  // Base64 hides repetition from gzip, so compress first. LZMA is a sixth smaller than deflate, but slow to write.
  const packed = join(folder, 'engine.lzma');
  if (!existsSync(packed) || statSync(packed).mtimeMs < statSync(join(folder, 'engine.wasm')).mtimeMs) {
    writeFileSync(packed, compress(read('engine.wasm'), 5));
  }

  // Embind also takes bytes for a string, and so types the strings in its results as if they might be bytes.
  const types = read('engine.d.ts').toString();
  writeFileSync(join(folder, 'engine.d.ts'), types.replace(/(type EmbindString =).*/, '$1 string;'));
}
