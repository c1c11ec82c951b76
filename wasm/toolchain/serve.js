import { join } from 'node:path';
import { context } from 'esbuild';
import { root, stop } from './shell.js';

const host = '127.0.0.1';
const server = await context({ logLevel: 'silent' });
const { port } = await server
  .serve({ servedir: join(root, 'dist/site'), host, ...(process.env.PORT && { port: Number(process.env.PORT) }) })
  .catch((error) => stop(`Cannot serve the page: ${error.message}\nSet PORT to a free port.`));
console.log(`\nTilewright is at http://${host}:${port}/ (Ctrl+C stops it)`);
