// Plain placement lists and backtracking, to hold the engine's search against.

function normalised(cells) {
  const top = Math.min(...cells.map(([row]) => row));
  const left = Math.min(...cells.map(([, col]) => col));
  return cells.map(([row, col]) => [row - top, col - left]).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

export function orientations({ shape, rotate = true, flip = true }) {
  const cells = shape
    .split('/')
    .flatMap((line, row) => [...line].flatMap((mark, col) => (mark === '#' ? [[row, col]] : [])));
  const found = new Map();
  for (let laid of flip ? [cells, cells.map(([row, col]) => [row, -col])] : [cells]) {
    for (let turn = 0; turn < (rotate ? 4 : 1); turn++) {
      found.set(String(normalised(laid)), normalised(laid));
      laid = laid.map(([row, col]) => [col, -row]);
    }
  }
  return [...found.values()];
}

/** Every way to lay a piece on the board, as row-major indices. */
export function placements({ rows, cols, holes = [], pieces }) {
  const closed = new Set(holes.map(([row, col]) => (row - 1) * cols + col - 1));
  const all = [];
  pieces.forEach((piece, index) => {
    for (const form of orientations(piece)) {
      for (let at = 0; at < rows * cols; at++) {
        const laid = form.map(([row, col]) => [row + Math.floor(at / cols), col + (at % cols)]);
        if (laid.some(([row, col]) => row >= rows || col >= cols)) continue;
        const cells = laid.map(([row, col]) => row * cols + col);
        if (!cells.some((cell) => closed.has(cell))) all.push({ piece: index, cells });
      }
    }
  });
  return all;
}

/** Counts up to `most` tilings that contain the placements `played`. */
export function naiveCount(problem, played = [], most = Infinity) {
  const { rows, cols, holes = [], pieces } = problem;
  const covered = new Uint8Array(rows * cols);
  for (const [row, col] of holes) covered[(row - 1) * cols + col - 1] = 1;
  const left = pieces.map((piece) => piece.count ?? Infinity);
  const lay = ({ piece, cells }, on) => {
    left[piece] += on ? -1 : 1;
    for (const cell of cells) covered[cell] = on;
  };
  for (const placement of played) lay(placement, 1);
  const all = placements(problem);
  const startingAt = Array.from(covered, (_, at) => all.filter(({ cells }) => cells[0] === at));
  let found = 0;
  (function fill() {
    const at = covered.indexOf(0);
    if (at < 0) found += left.every((copies) => copies === 0 || copies === Infinity) ? 1 : 0;
    for (const placement of startingAt[at] ?? []) {
      if (found >= most || left[placement.piece] === 0 || placement.cells.some((cell) => covered[cell])) continue;
      lay(placement, 1);
      fill();
      lay(placement, 0);
    }
  })();
  return found;
}
