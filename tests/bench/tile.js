import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { tile } from '../../dist/index.js';
import { bundleOf } from '../support/bundles.js';
import { atMost, faster, heading, median, medians } from './measure.js';
import { tunedRecursion, unrolledRecursion } from './recursion.js';

/** The engine keeps its memory to itself, so catch it as the instance is made. */
function watchMemories() {
  const memories = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      memories.push(Object.values(this.exports).find((item) => item instanceof WebAssembly.Memory));
    }
  };
  return memories;
}

/** Milliseconds for the import and first call, and for a whole Node process that does nothing. */
function starts(bundle) {
  const folder = mkdtempSync(join(tmpdir(), 'tilewright-start-'));
  writeFileSync(join(folder, 'bundle.mjs'), bundle);
  writeFileSync(join(folder, 'nothing.mjs'), '');
  writeFileSync(
    join(folder, 'first.mjs'),
    `const began = performance.now();
     (await import('./bundle.mjs')).tile(3, 2, 5);
     const ms = performance.now() - began;
     console.log(ms);`,
  );
  const node = (file) => execFileSync(process.execPath, [join(folder, file)], { encoding: 'utf8' });
  const rounds = Array.from({ length: 21 }, () => {
    const began = performance.now();
    node('nothing.mjs');
    return { bare: performance.now() - began, ours: Number(node('first.mjs')) };
  });
  rmSync(folder, { recursive: true });
  return [median(rounds.map(({ ours }) => ours)), median(rounds.map(({ bare }) => bare))];
}

const memories = watchMemories();
heading('tile', 'Peer');
const bundle = bundleOf('{ tile, labelAt }');
atMost('A bundle of only `tile` and `labelAt`, gzipped', gzipSync(bundle).length / 1000, 15, 1, 'KB');
atMost("Its import and first call, against Node's own start", ...starts(bundle), 0.3);

for (const [k, rounds, target] of [
  [8, 2000, 12],
  [10, 100, 16],
  [12, 16, 16],
]) {
  const out = new Uint32Array(4 ** k);
  const [ours, tuned, unrolled, fill] = await medians(
    [tile, tunedRecursion, unrolledRecursion, () => out.fill(7)].map((job) => () => job(k, 100, 200, out)),
    rounds,
  );
  faster(`k = ${k}, reused array, against the tuned recursion`, ours, tuned, target);
  faster('The same, against the unrolled recursion', ours, unrolled);
  if (k === 12) atMost('The same, against `fill`', ours, fill, 1.6);
}
const [ours, tuned, fill] = await medians(
  [tile, tunedRecursion, () => new Uint32Array(4 ** 12).fill(7)].map((job) => () => job(12, 100, 200)),
  16,
);
faster('k = 12, new array, against the tuned recursion', ours, tuned);
atMost('The same, against allocating and filling one', ours, fill, 1.3);
tile(13, 100, 200);
const heap = Math.max(...memories.map(({ buffer }) => buffer.byteLength)) / 2 ** 20;
atMost('The heap after k = 13, against the limit', heap, 32, 1, 'MiB');
