import { loadPyodide } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { interpreter } from './interpreter.js';
import { type Job, MEMORY_LIMIT, RUNTIME_FILES, type Runtime } from './messages.js';

const PAGE_BYTES = 2 ** 16;

/** Python then raises MemoryError, long before a phone would close the page. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MEMORY_LIMIT) throw new RangeError('out of memory');
    return grow.call(this, pages);
  };
}

async function start({ wasm, library }: Runtime): Promise<ReturnType<typeof interpreter>> {
  limitMemory();
  // Pyodide insists on fetching its two files.
  const { fetch } = globalThis;
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(RUNTIME_FILES.wasm) ? wasm : library, {
      headers: { 'content-type': 'application/wasm' },
    });
  const pyodide = await loadPyodide({
    indexURL: 'https://python.invalid/',
    lockFileContents: PYODIDE_LOCK,
    createPyodideModule,
  });
  globalThis.fetch = fetch;
  return interpreter(pyodide);
}

globalThis.onmessage = async ({ data, ports }: MessageEvent<Runtime>) => {
  const port = ports[0] as MessagePort;
  try {
    const run = await start(data);
    port.onmessage = (job: MessageEvent<Job>) => port.postMessage(run(job.data));
    port.postMessage('');
  } catch (error) {
    port.postMessage(String(error));
  }
};
