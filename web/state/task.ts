import type { Limits, Progress, Unknown } from '#wasm';
import { TilingError } from '#wasm';

/** One search at a time, with its progress and its result. */
export class Task<Result> {
  result: Result | Unknown | undefined;
  /** Set once it has run long enough to be worth showing. */
  progress: Progress | undefined;
  #controller: AbortController | undefined;
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get running(): boolean {
    return this.#controller !== undefined;
  }

  /** Calls `then` with the result, unless it is reset or cancelled first. */
  start(search: (limits: Limits) => Promise<Result>, then?: (result: Result | Unknown) => void): void {
    this.reset();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const onProgress = (progress: Progress): void => {
      if (progress.elapsedMs < 100) return;
      this.progress = progress;
      this.#changed();
    };
    const finish = (result: Result | Unknown): void => {
      if (signal.aborted) return;
      this.reset();
      this.result = result;
      then?.(result);
      this.#changed();
    };
    search({ signal, onProgress }).then(finish, (error) => {
      if (!signal.aborted && !(error instanceof TilingError)) throw error;
      finish({ status: 'unknown', reason: error.message });
    });
  }

  reset(): void {
    this.#controller?.abort();
    this.#controller = this.progress = this.result = undefined;
  }

  /** Ends a search that is running, and keeps a result that is in. */
  stop(): void {
    if (this.running) this.reset();
  }

  cancel(): void {
    this.reset();
    this.result = { status: 'unknown', reason: 'Cancelled.' };
    this.#changed();
  }
}
