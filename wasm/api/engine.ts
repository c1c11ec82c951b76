import { inflateSync } from 'fflate/browser';
import createEngine, { type MainModule } from '#engine';
import deflated from '#engine.wasm';
import { TilingError } from './error.js';

export type Engine = MainModule;

/** WebAssembly memory never shrinks, so an instance that has grown past this is dropped. */
const MOST_KEPT_BYTES = 30 * 2 ** 20;

/** Holding the compiled module lets the browser reuse its optimised code for each new instance. */
let loaded: { binary: Uint8Array; module: WebAssembly.Module } | undefined;
let blocked = false;
let shared: Engine | undefined;

function load(): typeof loaded {
  const text = atob(deflated);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const binary = inflateSync(bytes) as Uint8Array<ArrayBuffer>;
  try {
    return { binary, module: new WebAssembly.Module(binary) };
  } catch {
    blocked = true;
    return undefined;
  }
}

/** Starts on first use, so that importing never throws. */
export function sharedEngine(): Engine {
  if (!blocked) loaded ??= load();
  if (!loaded) {
    throw new TilingError(
      'no-webassembly',
      "Tilewright needs WebAssembly with SIMD. If this page has a content security policy, add 'wasm-unsafe-eval' " +
        'to its script-src. Otherwise, update the browser.',
    );
  }
  shared ??= createEngine({ wasmBinary: loaded.binary });
  return shared;
}

/** Later calls get a new instance. Whoever holds this one may go on using it. */
export function retire(engine: Engine): void {
  if (shared === engine) shared = undefined;
}

/** Calls into an instance, and turns an error that it returns as a value into a TilingError. */
export function callEngine<T>(call: (engine: Engine) => T, engine = sharedEngine()): T {
  let result: T;
  try {
    result = call(engine);
  } catch (cause) {
    retire(engine);
    if (!(cause instanceof WebAssembly.RuntimeError && /abort/i.test(cause.message))) throw cause;
    throw new TilingError('too-large', 'the engine ran out of memory');
  }
  if (engine.HEAPU8.length > MOST_KEPT_BYTES) retire(engine);
  const { error, message, line } = (result ?? {}) as { error?: string; message: string; line?: number };
  if (error) throw new TilingError(error, message, line);
  return result;
}
