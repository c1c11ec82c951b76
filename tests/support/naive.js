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

/** The same tiling gives the same text, however it is labelled. */
export function tilingKey(labels) {
  const numbers = new Map([[0, 0]]);
  for (const label of labels) if (!numbers.has(label)) numbers.set(label, numbers.size);
  return Array.from(labels, (label) => numbers.get(label)).join();
}

/** A drawn board as rows, columns and holes. */
export function measured({ board, ...problem }) {
  if (board === undefined) return problem;
  const lines = board.split(/[/\n]/);
  const cols = Math.max(...lines.map((line) => line.length));
  const holes = lines.flatMap((line, row) =>
    [...line.padEnd(cols, '.')].flatMap((mark, col) => (mark === '.' ? [[row + 1, col + 1]] : [])),
  );
  return { ...problem, rows: lines.length, cols, holes };
}

/** The keys of all the tilings of a problem with any of its fields, or of the first `most`. No shape may be listed twice. */
export function naiveTilings(stated, most = Infinity) {
  const problem = measured(stated);
  const { rows, cols, holes = [], pieces, placed = [], bare = 0 } = problem;
  const labels = new Array(rows * cols).fill(undefined);
  for (const [row, col] of holes) labels[(row - 1) * cols + col - 1] = 0;
  const sizes = pieces.map((piece) => orientations(piece)[0].length);
  const uses = pieces.map(() => 0);
  const lay = ({ piece, cells }, on) => {
    uses[piece] += on ? 1 : -1;
    for (const cell of cells) labels[cell] = on ? cells[0] + 1 : undefined;
  };
  const all = placements(problem);
  for (const { row, col, shape } of placed) {
    const [form] = orientations({ shape, rotate: false, flip: false });
    const wanted = String(form.map(([down, right]) => (row - 1 + down) * cols + col - 1 + right));
    lay(
      all.find(({ cells }) => String(cells) === wanted),
      true,
    );
  }
  const startingAt = labels.map((_, at) => all.filter(({ cells }) => cells[0] === at));
  const found = [];
  (function fill(bareLeft) {
    const at = labels.indexOf(undefined);
    if (found.length >= most) return;
    const open = labels.reduce((sum, label) => (label === undefined ? sum + 1 : sum), 0);
    const area = (copies) => pieces.reduce((sum, piece, i) => sum + Math.max(copies(piece) - uses[i], 0) * sizes[i], 0);
    if (area(({ count, min }) => count ?? min ?? 0) > open) return;
    if (area(({ count, max }) => count ?? max ?? Infinity) + bareLeft < open) return;
    if (at < 0) {
      found.push(tilingKey(labels));
      return;
    }
    for (const placement of startingAt[at]) {
      const { count, max } = pieces[placement.piece];
      if (uses[placement.piece] === (count ?? max) || placement.cells.some((cell) => labels[cell] !== undefined))
        continue;
      lay(placement, true);
      fill(bareLeft);
      lay(placement, false);
    }
    labels[at] = 0;
    if (bareLeft > 0) fill(bareLeft - 1);
    labels[at] = undefined;
  })(bare);
  return found;
}

/** How many of these tilings are different when the board may be picked up, turned and flipped. */
export function naiveClasses(stated, keys) {
  const { cols, holes = [] } = measured(stated);
  const closed = new Set(holes.map(([row, col]) => (row - 1) * cols + col - 1));
  const canonical = (key) => {
    let cells = key
      .split(',')
      .flatMap((label, at) => (closed.has(at) ? [] : [[Math.floor(at / cols), at % cols, Number(label)]]));
    const images = [];
    for (let turn = 0; turn < 8; turn++) {
      cells = cells.map(([row, col, label]) => (turn === 4 ? [row, -col, label] : [col, -row, label]));
      const sorted = cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
      images.push(`${normalised(cells).join(' ')}:${tilingKey(sorted.map(([, , label]) => label))}`);
    }
    return images.sort()[0];
  };
  return new Set(keys.map(canonical)).size;
}
