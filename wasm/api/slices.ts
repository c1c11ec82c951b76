import type { Search, Unfinished } from '#engine';
import { record, refuse } from './arguments.js';
import { callEngine, type Engine, retire } from './engine.js';
import type { Limits, Unknown } from './types.js';

const SLICE_MS = 5;
const PROGRESS_MS = 50;
const MIB = 2 ** 20;
/** An instance has 2 GiB, and the allocator needs some slack. */
const MOST_MEMORY = 1536 * MIB;

type CheckedLimits = Limits & { timeLimitMs: number; memoryLimitBytes: number };

function amount(name: string, value: unknown): number {
  return typeof value === 'number' && value >= 0 ? value : refuse(name, 'a number, 0 or more', value);
}

export function readLimits(limits: Limits): CheckedLimits {
  const { signal, onProgress, timeLimitMs = 30_000, memoryLimitBytes = 512 * MIB } = record('limits', limits) as Limits;
  if (signal !== undefined && typeof signal?.throwIfAborted !== 'function') refuse('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function') refuse('onProgress', 'a function', onProgress);
  const checked = {
    signal,
    onProgress,
    timeLimitMs: amount('timeLimitMs', timeLimitMs),
    memoryLimitBytes: Math.min(amount('memoryLimitBytes', memoryLimitBytes), MOST_MEMORY),
  };
  signal?.throwIfAborted();
  return checked;
}

/** Lets timers and input run. A timeout would do, but browsers stretch it to 4 ms. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    if (globalThis.setImmediate !== undefined) return void globalThis.setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

function outOfMemory(bytes: number): Unknown {
  const limit = bytes >= MIB ? `${Math.round(bytes / MIB)} MiB` : `${bytes} bytes`;
  return { status: 'unknown', reason: `The search reached its memory limit of ${limit}.` };
}

/** Runs a search on the calling thread, a few milliseconds at a time. */
export async function runInSlices<Raw extends Exclude<ReturnType<Search['run']>, Unfinished>, Result>(
  start: (engine: Engine, memory: number) => Search,
  { signal, onProgress, timeLimitMs, memoryLimitBytes }: CheckedLimits,
  finish: (raw: Raw, search: Search) => Result,
): Promise<Result | Unknown> {
  const began = performance.now();
  const { engine, search } = callEngine((engine) => ({ engine, search: start(engine, Math.floor(memoryLimitBytes)) }));
  let reportedAt = -Infinity;
  try {
    for (;;) {
      const raw = callEngine(() => search.run(SLICE_MS), engine);
      if (!('outOfMemory' in raw)) return finish(raw as Raw, search);
      if (raw.outOfMemory) return outOfMemory(memoryLimitBytes);
      // A long search keeps this instance to itself, and its memory goes when it ends.
      retire(engine);
      const elapsedMs = performance.now() - began;
      if (elapsedMs - reportedAt >= PROGRESS_MS) {
        reportedAt = elapsedMs;
        const fraction = search.fraction();
        onProgress?.({ elapsedMs, ...(fraction >= 0 && { fraction }) });
      }
      await breathe();
      signal?.throwIfAborted();
      if (elapsedMs >= timeLimitMs) {
        return { status: 'unknown', reason: `The search reached its time limit of ${timeLimitMs / 1000} s.` };
      }
    }
  } finally {
    search.delete();
  }
}
