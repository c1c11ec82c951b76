import { TilingError } from './error.js';

export function bytesOfBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function noWebAssembly(): TilingError {
  return new TilingError(
    'no-webassembly',
    "Tilewright needs WebAssembly with SIMD. If this page has a content security policy, add 'wasm-unsafe-eval' " +
      'to its script-src. Otherwise, update the browser.',
  );
}
