import { download } from './download.js';
import type { Job, Outcome, Runtime } from './messages.js';
import { Forbidden, Sandbox } from './sandbox.js';

export type Status =
  | { phase: 'idle' | 'starting' | 'ready' }
  | { phase: 'downloading'; fraction: number }
  | { phase: 'failed'; message: string; final?: boolean };

const FROM_DISK =
  'Python cannot run in a page opened from disk. Serve this folder, as with “python3 -m http.server”, and open it from there.';
const POLICY = "script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src blob:";

function explained(error: unknown): string {
  const { message } = error as Error;
  return error instanceof Forbidden
    ? `Python could not start here: ${message}. It needs a recent browser, and a content security policy that allows ${POLICY}.`
    : `Python could not be downloaded: ${message}. Check the connection. A content security policy must allow connect-src for the python folder, and another site must serve it with CORS.`;
}

/** Each holds some 60 MB. */
export const MOST_SANDBOXES = 3;

interface Turn {
  job: Job;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** Python for all the boards of a page: a queue of jobs, and the sandboxes that take them in turn. */
export class Python {
  status: Status = { phase: 'idle' };
  readonly listeners = new Set<() => void>();
  readonly #folder: string;
  #runtime: Runtime | undefined;
  #waiting: Turn[] = [];
  /** What each is doing. */
  readonly #sandboxes = new Map<Sandbox, Turn | undefined>();
  #wanted = 1;
  #starting = false;

  constructor(folder: string) {
    this.#folder = folder;
    if (folder.startsWith('file:')) this.status = { phase: 'failed', message: FROM_DISK, final: true };
  }

  #become(status: Status): void {
    this.status = status;
    for (const listener of this.listeners) listener();
  }

  async #download(): Promise<Runtime> {
    this.#become({ phase: 'downloading', fraction: 0 });
    return download(this.#folder, (fraction) => {
      if (this.status.phase === 'downloading') this.#become({ phase: 'downloading', fraction });
    });
  }

  async #start(): Promise<void> {
    this.#starting = true;
    try {
      this.#runtime ??= await this.#download();
      if (this.#sandboxes.size === 0) this.#become({ phase: 'starting' });
      const sandbox = new Sandbox(this.#folder, this.#runtime);
      await sandbox.started;
      this.#sandboxes.set(sandbox, undefined);
      this.#become({ phase: 'ready' });
    } catch (error) {
      this.#wanted = 1;
      if (this.#sandboxes.size === 0) this.#become({ phase: 'failed', message: explained(error) });
    }
    this.#starting = false;
    this.#serve();
  }

  /** Hands out what is waiting, and replaces a sandbox that was spoilt. */
  #serve(): void {
    const { status } = this;
    if (status.phase === 'failed') {
      for (const turn of this.#waiting.splice(0)) turn.reject(new Error(status.message));
      return;
    }
    for (const [sandbox, busy] of this.#sandboxes) {
      if (sandbox.closed) this.#sandboxes.delete(sandbox);
      const turn = busy || sandbox.closed ? undefined : this.#waiting.shift();
      if (!turn) continue;
      this.#sandboxes.set(sandbox, turn);
      void sandbox.run(turn.job).then((outcome) => {
        this.#sandboxes.set(sandbox, undefined);
        this.#serve();
        turn.resolve(outcome);
      });
    }
    if (this.#sandboxes.size >= this.#wanted) return;
    if (!this.#starting) void this.#start();
    else if (this.#sandboxes.size === 0 && status.phase === 'ready') this.#become({ phase: 'starting' });
  }

  /** Starts Python ahead of need, or tries again. A failure shows in `status`. */
  warm(): void {
    if (this.status.phase === 'failed' && !this.status.final) this.#become({ phase: 'idle' });
    this.#serve();
  }

  /** From now on, uses more cores. It is worth their start only for a program that gets to the large floors. */
  widen(): void {
    this.#wanted = Math.min(navigator.hardwareConcurrency, MOST_SANDBOXES);
    this.#serve();
  }

  /** Rejects if Python cannot start, and at once when `signal` aborts. */
  async run(job: Job, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    let abort = (): void => {};
    return new Promise<Outcome>((resolve, reject) => {
      const turn = { job, resolve, reject };
      abort = () => {
        reject(signal.reason);
        this.#waiting = this.#waiting.filter((other) => other !== turn);
        for (const [sandbox, busy] of this.#sandboxes) if (busy === turn) sandbox.close();
        // Not before the run's other jobs have left the queue.
        setTimeout(() => this.#serve());
      };
      signal.addEventListener('abort', abort);
      this.#waiting.push(turn);
      this.warm();
    }).finally(() => signal.removeEventListener('abort', abort));
  }
}
