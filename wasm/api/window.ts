import { coordinate, record, whole } from './arguments.js';
import { readProblem } from './board.js';
import { callEngine } from './engine.js';
import { TilingError } from './error.js';

const MOST_CELLS = 2 ** 22;

/**
 * A rectangle of Golomb's tiling, row by row, without the rest of the floor. k is 0 to 27. `depths` is 0 on the first
 * piece, 1 on the central pieces of the quarters, and so on, and -1 on the pillar.
 */
export function windowAt(
  k: number,
  r: number,
  c: number,
  window: { row: number; col: number; rows: number; cols: number },
): { labels: Float64Array; depths: Int8Array } {
  const { statement, rows: side } = readProblem({ kind: 'golomb', k, r, c }, true);
  const given = record('window', window);
  const top = coordinate('row', given.row, side, 'rows') - 1;
  const left = coordinate('col', given.col, side, 'columns') - 1;
  const rows = whole('rows', given.rows, 1, side - top);
  const cols = whole('cols', given.cols, 1, side - left);
  if (rows * cols > MOST_CELLS) {
    throw new TilingError('too-large', `rows × cols must be at most ${MOST_CELLS} cells, got ${rows} × ${cols}`);
  }
  const seen = callEngine((engine) =>
    engine.golombWindow(statement, engine.Sequence.depth, 0, { top, left, rows, cols }),
  );
  const labels = new Float64Array(rows * cols);
  const depths = new Int8Array(rows * cols);
  for (let at = 0; at < labels.length; at++) {
    const piece = seen.cells[at] as number;
    labels[at] = seen.labels[piece] as number;
    depths[at] = piece === 0 ? -1 : (seen.depths[piece] as number);
  }
  return { labels, depths };
}
