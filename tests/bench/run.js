import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

// npm run bench [-- PART…]. Each part has a process of its own, so that none warms up another.
const parts =
  process.argv.length > 2 ? process.argv.slice(2) : ['tile', 'text', 'search', 'mark', 'frames', 'hole', 'code'];
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const part of parts) {
  const { status } = spawnSync(process.execPath, [fileURLToPath(new URL(`${part}.js`, import.meta.url))], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
