import { effect } from '@preact/signals-core';

/** Like `effect`, but it runs again only once for all the changes of a moment, in a microtask. Returns its end. */
export function follow(work: () => void): () => void {
  let ended = false;
  let end: () => void;
  const run = (): void => {
    let fresh = true;
    end = effect(() => {
      // The second run reads nothing, so there is no third.
      if (fresh) work();
      else queueMicrotask(() => ended || run());
      fresh = false;
    });
  };
  run();
  return () => {
    ended = true;
    end();
  };
}
