import type { Runtime } from './messages.js';

// All that the sandboxed frame does: it starts the worker, which takes on the frame's origin and its policy.

addEventListener('message', ({ source, data, ports }: MessageEvent<Runtime>) => {
  const [port, problems] = ports;
  // With an origin of its own, this would run a stranger's code as the site.
  if (source !== parent || origin !== 'null' || !port || !problems) return;
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([data.worker], { type: 'text/javascript' })));
    worker.onerror = ({ message }) => problems.postMessage(message ?? 'its worker was refused');
    worker.postMessage(data, [port, data.wasm, data.library]);
    problems.postMessage('');
  } catch (error) {
    problems.postMessage(String(error));
  }
});
