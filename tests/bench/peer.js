import { parentPort, workerData } from 'node:worker_threads';
import { DancingLinks } from 'dancing-links';
import { placements } from '../support/naive.js';

// Runs dancing-links in a worker, since it cannot be interrupted. Counted pieces have one copy.
const { problem, counting } = workerData;
const options = placements(problem).map(({ piece, cells }) =>
  problem.pieces[piece].count ? [...cells, -1 - piece] : cells,
);
const columns = new Map([...new Set(options.flat())].sort((a, b) => a - b).map((item, column) => [item, column]));
const solver = new DancingLinks().createSolver({ columns: columns.size });
for (const [row, items] of options.entries())
  solver.addSparseConstraint(
    row,
    items.map((item) => columns.get(item)),
  );

parentPort.postMessage('ready');
const began = performance.now();
let found = 0;
if (counting) for (const _ of solver.createGenerator()) found++;
else found = solver.findOne().length;
parentPort.postMessage({ ms: performance.now() - began, found });
