import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../wasm/toolchain/shell.js';

/** Other people's files lie beside the checkout, if anywhere. Undefined when absent. */
export function sharedFile(name) {
  const path = join(root, '../shared', name);
  return existsSync(path) ? path : undefined;
}
