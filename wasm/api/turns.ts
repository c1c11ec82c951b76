// All searches share the thread in slices, so that fifty of them hold it no longer than one does.

export const SLICE_MS = 5;

const waiting: (() => void)[] = [];
let sliceEnds: number | undefined;

/** After timers and input have had their turn. A timeout would do, but browsers stretch it to 4 ms. */
function soon(then: () => void): void {
  if (globalThis.setImmediate !== undefined) return void globalThis.setImmediate(then);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    then();
  };
  port2.postMessage(null);
}

function openSlice(): number {
  soon(() => {
    sliceEnds = waiting.length > 0 ? openSlice() : undefined;
    waiting.shift()?.();
  });
  return performance.now() + SLICE_MS;
}

/** How many milliseconds are left of the current slice. At 0 or less, wait for `nextTurn`. */
export function timeLeft(): number {
  sliceEnds ??= openSlice();
  return sliceEnds - performance.now();
}

/** Resolves at the start of a new slice, after those who asked earlier have had theirs. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => waiting.push(resolve));
}
