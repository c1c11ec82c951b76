import { tile } from '../../dist/index.js';
import { textbookTile } from '../support/textbook.js';
import { atMost, faster, heading, medians } from './measure.js';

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

const memories = watchMemories();
heading('tile', 'Peer');
for (const [k, rounds] of [
  [8, 2000],
  [10, 100],
  [12, 12],
]) {
  const out = new Uint32Array(4 ** k);
  const [ours, textbook, fill] = await medians(
    [() => tile(k, 100, 200, out), () => textbookTile(k, 100, 200, out), () => out.fill(7)],
    rounds,
  );
  faster(`k = ${k}, reused array, against the recursion`, ours, textbook, 12);
  if (k === 12) atMost('k = 12, reused array, against `fill`', ours, fill, 2.5);
}
const [ours, fill] = await medians([() => tile(12, 100, 200), () => new Uint32Array(4 ** 12).fill(7)], 20);
atMost('k = 12, new array, against allocating and filling one', ours, fill, 1.3);
tile(13, 100, 200);
atMost(
  "The engine's heap after k = 13, against the limit",
  Math.max(...memories.map(({ buffer }) => buffer.byteLength)) / 2 ** 20,
  32,
  1,
  'MiB',
);
