import { RUNTIME_FILES, type Runtime } from './messages.js';

async function fetched(address: URL, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address} answered ${response.status}`);
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next): void {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** The sizes come from the build, since a server that compresses does not tell them. */
export async function download(folder: string, onProgress: (fraction: number) => void): Promise<Runtime> {
  const total = Object.values(RUNTIME_BYTES).reduce((sum, bytes) => sum + bytes);
  let arrived = 0;
  const files = Object.entries(RUNTIME_FILES).map(async ([part, name]) => {
    const address = new URL(name, folder);
    const bytes = await fetched(address, (count) => {
      arrived += count;
      onProgress(Math.min(arrived / total, 1));
    });
    // A host may answer any address with its front page.
    if (part !== 'worker' && bytes.byteLength !== RUNTIME_BYTES[name]) throw new Error(`${address} is not our file`);
    return [part, bytes];
  });
  return Object.fromEntries(await Promise.all(files));
}
