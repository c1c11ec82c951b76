import type { Job, Outcome, Runtime } from './messages.js';

/** Python stops itself at the limit. This is for a program that is stuck where Python cannot, as in `9 ** 9 ** 9`. */
const GRACE_SECONDS = 2;
/** The frame's script answers at once, unless it was never run. */
const FRAME_MS = 8000;
const START_MS = 120_000;

/** Python cannot start on this page, and trying again will not help. */
export class Forbidden extends Error {}

function nextMessage(port: MessagePort, ms: number): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms);
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      resolve(data);
    };
  });
}

/** The policy lets the frame load its one script, by a nonce, which no worker can use. Nothing else gets out. */
function frameFor(folder: string): HTMLIFrameElement {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('');
  const policy = `default-src 'none'; script-src 'nonce-${nonce}' 'wasm-unsafe-eval'; worker-src blob:`;
  const script = new URL('frame.js', folder).href.replaceAll('&', '&amp;');
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, title: 'Python' });
  frame.style.setProperty('display', 'none', 'important');
  frame.sandbox.add('allow-scripts');
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script nonce="${nonce}" src="${script}"></script>`;
  return frame;
}

function isOutcome(reply: unknown): reply is Outcome {
  const { output, errors, exitCode } = (reply ?? {}) as Partial<Outcome>;
  return typeof output === 'string' && typeof errors === 'string' && typeof exitCode === 'number';
}

/** One Python, in a worker, in a frame that has no origin and may connect to nothing. */
export class Sandbox {
  readonly #frame: HTMLIFrameElement;
  readonly #jobs = new MessageChannel();
  readonly started: Promise<void>;
  #closed = false;

  constructor(folder: string, runtime: Runtime) {
    this.#frame = frameFor(folder);
    this.started = this.#start(runtime);
    this.started.catch(() => this.close());
  }

  async #start(runtime: Runtime): Promise<void> {
    const frame = this.#frame;
    const problems = new MessageChannel();
    await new Promise((resolve) => document.documentElement.appendChild(frame).addEventListener('load', resolve));
    frame.contentWindow?.postMessage(runtime, '*', [this.#jobs.port2, problems.port2]);
    const refusal = await nextMessage(problems.port1, FRAME_MS);
    if (refusal !== '') throw new Forbidden(String(refusal ?? 'its frame was refused'));
    const problem = await Promise.race([problems.port1, this.#jobs.port1].map((port) => nextMessage(port, START_MS)));
    problems.port1.close();
    if (problem !== '') throw new Forbidden(String(problem ?? 'it never answered'));
  }

  /** A host page may remove the frame, too. */
  get closed(): boolean {
    return this.#closed || !this.#frame.isConnected;
  }

  /** One job at a time. */
  async run(job: Job): Promise<Outcome> {
    const port = this.#jobs.port1;
    port.postMessage(job);
    // Making a trace ready takes time of its own.
    const reply = await nextMessage(port, 1000 * (job.seconds + GRACE_SECONDS) * (job.floor ? 3 : 1));
    port.onmessage = () => this.close();
    const outcome: Outcome = isOutcome(reply)
      ? reply
      : { output: '', errors: '', exitCode: 1, ended: reply === undefined ? 'time' : 'died', unclean: true };
    if (outcome.unclean) this.close();
    return outcome;
  }

  /** Ends whatever is running. */
  close(): void {
    this.#closed = true;
    this.#jobs.port1.close();
    this.#frame.remove();
  }
}
