import type { Cell } from '#wasm';
import { includesCell, KINDS, sameCell } from '#wasm';
import { problemTexts } from '../../state/problem-text.js';
import type { Host, Tool } from '../mode.js';
import { capitalised, named } from './words.js';

/** A larger stored tiling is too slow to rebuild during a drag, so it waits for the release. */
const MOST_CELLS_DRAGGED = 2 ** 21;

function pillarMover(host: Host): Tool {
  const { kind, rows, cols } = host.store.board;
  const { holeName } = KINDS[kind];
  const move = ([r, c]: Cell): void => {
    if (!includesCell(host.store.board.holes, [r, c]))
      host.update({ ...problemTexts(host.store.board.problem), r: `${r}`, c: `${c}` });
  };
  const follow = (cell: Cell): void => {
    if (kind === 'golomb' || rows * cols <= MOST_CELLS_DRAGGED) move(cell);
  };
  return {
    help: `moves the ${holeName}`,
    grabs: (cell) => includesCell(host.store.board.holes, cell),
    press: follow,
    drag: follow,
    release(cell): void {
      if (!cell) return;
      move(cell);
      host.announce(`${capitalised(holeName)} at ${named(cell)}.`);
    },
  };
}

/** A stroke makes holes, or fills them if it starts on one. */
function holePainter(host: Host): Tool {
  let digging = true;
  const paint = (cell: Cell): void => {
    const { problem, holes } = host.store.board;
    if (problem.kind !== 'custom' || includesCell(holes, cell) === digging) return;
    const next = digging
      ? [...holes, cell].sort((a, b) => a[0] - b[0] || a[1] - b[1])
      : holes.filter((hole) => !sameCell(hole, cell));
    host.update(problemTexts({ ...problem, holes: next }));
  };
  return {
    help: 'makes or fills a hole',
    press(cell): void {
      digging = !includesCell(host.store.board.holes, cell);
      paint(cell);
    },
    drag: paint,
    release: (cell) => cell && host.announce(`${named(cell)} is ${digging ? 'a hole' : 'free'}.`),
  };
}

/** Moves the pillar or paints holes, whichever the board has. */
export function holeTool(host: Host): Tool | undefined {
  const { kind } = host.store.board;
  if (kind === 'custom') return holePainter(host);
  return KINDS[kind].hole === 'never' ? undefined : pillarMover(host);
}
