// The peers of `tile`: Golomb's recursion in JavaScript.

/** The textbook's, tuned: sizes halve by shifts, and there is no call for a single cell. */
export function tunedRecursion(k, r, c, grid = new Uint32Array(4 ** k)) {
  let label = 0;
  function tile(top, left, size, row, col) {
    const piece = ++label;
    const half = size >> 1;
    const midRow = top + half;
    const midCol = left + half;
    const gap = (row < midRow ? 0 : 2) | (col < midCol ? 0 : 1);
    const below = (midRow << k) + midCol;
    const above = below - (1 << k);
    if (gap !== 0) grid[above - 1] = piece;
    if (gap !== 1) grid[above] = piece;
    if (gap !== 2) grid[below - 1] = piece;
    if (gap !== 3) grid[below] = piece;
    if (half === 1) return;
    tile(top, left, half, gap === 0 ? row : midRow - 1, gap === 0 ? col : midCol - 1);
    tile(top, midCol, half, gap === 1 ? row : midRow - 1, gap === 1 ? col : midCol);
    tile(midRow, left, half, gap === 2 ? row : midRow, gap === 2 ? col : midCol - 1);
    tile(midRow, midCol, half, gap === 3 ? row : midRow, gap === 3 ? col : midCol);
  }
  grid[((r - 1) << k) + c - 1] = 0;
  if (k > 0) tile(0, 0, 1 << k, r - 1, c - 1);
  return grid;
}

/** As far as we could take it: a square is one index, and the last level has no branch and no recursive call. */
export function unrolledRecursion(k, r, c, grid = new Uint32Array(4 ** k)) {
  const side = 1 << k;
  const mask = side - 1;
  let label = 0;

  /** `taken` already holds its label, so it is saved and put back. */
  function smallest(corner, taken) {
    const kept = grid[taken];
    const piece = ++label;
    grid[corner] = piece;
    grid[corner + 1] = piece;
    grid[corner + side] = piece;
    grid[corner + side + 1] = piece;
    grid[taken] = kept;
  }

  function tile(corner, size, taken) {
    const piece = ++label;
    const half = size >> 1;
    const below = corner + (half << k);
    const centre = below + half;
    const gap = (taken >= below ? 2 : 0) | ((taken & mask) >= (centre & mask) ? 1 : 0);
    const first = gap === 0 ? taken : centre - side - 1;
    const second = gap === 1 ? taken : centre - side;
    const third = gap === 2 ? taken : centre - 1;
    const fourth = gap === 3 ? taken : centre;
    if (gap !== 0) grid[first] = piece;
    if (gap !== 1) grid[second] = piece;
    if (gap !== 2) grid[third] = piece;
    if (gap !== 3) grid[fourth] = piece;
    if (half === 2) {
      smallest(corner, first);
      smallest(corner + 2, second);
      smallest(below, third);
      smallest(centre, fourth);
      return;
    }
    tile(corner, half, first);
    tile(corner + half, half, second);
    tile(below, half, third);
    tile(centre, half, fourth);
  }

  const pillar = ((r - 1) << k) + c - 1;
  grid[pillar] = 0;
  if (k === 1) smallest(0, pillar);
  if (k > 1) tile(0, side, pillar);
  return grid;
}
