import type { PyodideAPI } from 'pyodide';
import grid from './grid.py' with { type: 'text' };
import type { Ending, Job, Outcome } from './messages.js';
import runner from './runner.py' with { type: 'text' };
import tracer from './tracer.py' with { type: 'text' };
import values from './values.py' with { type: 'text' };

const SIGINT = 2;
const ERROR_BYTES = 4000;
/** Reading to the end once or twice is usual. A menu that asks again does it for ever. */
const MOST_READS_AT_END = 20;

/** The standard streams and the clock of one run. */
class Case {
  ended: Ending | undefined;
  readonly #job: Job;
  readonly #deadline: number;
  readonly #decoders = [new TextDecoder(), new TextDecoder()] as const;
  #input: Uint8Array;
  #readsAtEnd = 0;
  #bytes = 0;
  deaf = true;
  output = '';
  errors = '';

  constructor(job: Job) {
    this.#job = job;
    this.#deadline = performance.now() + 1000 * job.seconds;
    this.#input = new TextEncoder().encode(job.input);
  }

  get over(): boolean {
    if (performance.now() > this.#deadline) this.ended ??= 'time';
    return this.ended !== undefined;
  }

  read(buffer: Uint8Array): number {
    const part = this.#input.subarray(0, buffer.length);
    buffer.set(part);
    this.deaf = false;
    this.#input = this.#input.subarray(part.length);
    if (part.length === 0 && (++this.#readsAtEnd > MOST_READS_AT_END || this.#job.inputStaysOpen))
      this.ended ??= 'input';
    return part.length;
  }

  print(bytes: Uint8Array): number {
    // One that was waiting would have printed no more.
    if (this.ended && this.#job.inputStaysOpen) return bytes.length;
    this.#bytes += bytes.length;
    if (this.#bytes > this.#job.outputBytes) this.ended ??= 'output';
    else this.output += this.#decoders[0].decode(bytes, { stream: true });
    return bytes.length;
  }

  complain(bytes: Uint8Array): number {
    this.errors = (this.errors + this.#decoders[1].decode(bytes, { stream: true })).slice(-ERROR_BYTES);
    return bytes.length;
  }
}

/** Turns a started Pyodide into a function that runs one case. */
export function interpreter(pyodide: PyodideAPI): (job: Job) => Outcome {
  const folder = `${pyodide.runPython('import site; site.getsitepackages()[0]')}/_tilewright`;
  pyodide.FS.mkdirTree(folder);
  for (const [name, text] of Object.entries({ grid, runner, tracer, values }))
    pyodide.FS.writeFile(`${folder}/${name}.py`, text);

  let current: Case | undefined;
  pyodide.setStdin({ read: (buffer) => current?.read(buffer) ?? 0 });
  pyodide.setStdout({ write: (bytes: Uint8Array) => current?.print(bytes) ?? bytes.length });
  pyodide.setStderr({ write: (bytes: Uint8Array) => current?.complain(bytes) ?? bytes.length });
  const run = pyodide.pyimport('_tilewright.runner').run;
  // Python polls this for signals. Shared memory would need an isolated page; a getter that reads the clock does not.
  let signalled = false;
  const signals = {
    get 0(): number {
      if (signalled || !current?.over) return 0;
      signalled = true;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  pyodide.setInterruptBuffer(signals as unknown as Int32Array);

  return (job) => {
    const thisCase = new Case(job);
    [current, signalled] = [thisCase, false];
    let result: Omit<Outcome, 'output' | 'errors'>;
    try {
      const proxy = run(job.source, job.args, job.floor?.rows ?? 0, job.floor?.cols ?? 0);
      current = undefined;
      result = proxy.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });
      proxy.destroy();
    } catch {
      result = { exitCode: 1, unclean: true, ended: thisCase.ended ?? 'died' };
      // Pyodide's last words are of our frames.
      thisCase.output = thisCase.output.split('Stack (most recent call first)')[0] as string;
    }
    // Half a line at the end of a flood would spoil an answer that came before it.
    if (thisCase.ended === 'output')
      thisCase.output = thisCase.output.slice(0, thisCase.output.lastIndexOf('\n') + 1 || undefined);
    const { output, errors, ended, deaf } = thisCase;
    // Our own work after the program has finished does not count against its time.
    return { ended: ended === 'time' && !result.haltedAt ? undefined : ended, ...result, output, errors, deaf };
  };
}
