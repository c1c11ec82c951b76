/** Golomb's recursion as a textbook gives it. It shares nothing with the engine. */
export function textbookTile(k, r, c, grid = new Uint32Array(4 ** k)) {
  const n = 2 ** k;
  let label = 0;
  function tile(top, left, size, row, col) {
    if (size === 1) return;
    const piece = ++label;
    const half = size / 2;
    const midRow = top + half;
    const midCol = left + half;
    const above = row < midRow;
    const before = col < midCol;
    if (!(above && before)) grid[(midRow - 1) * n + midCol - 1] = piece;
    if (!(above && !before)) grid[(midRow - 1) * n + midCol] = piece;
    if (!(!above && before)) grid[midRow * n + midCol - 1] = piece;
    if (!(!above && !before)) grid[midRow * n + midCol] = piece;
    if (above && before) tile(top, left, half, row, col);
    else tile(top, left, half, midRow - 1, midCol - 1);
    if (above && !before) tile(top, midCol, half, row, col);
    else tile(top, midCol, half, midRow - 1, midCol);
    if (!above && before) tile(midRow, left, half, row, col);
    else tile(midRow, left, half, midRow, midCol - 1);
    if (!above && !before) tile(midRow, midCol, half, row, col);
    else tile(midRow, midCol, half, midRow, midCol);
  }
  grid[(r - 1) * n + c - 1] = 0;
  tile(0, 0, n, r - 1, c - 1);
  return grid;
}

export function gridText(labels, cols) {
  const lines = [];
  for (let at = 0; at < labels.length; at += cols) lines.push(labels.slice(at, at + cols).join(' '));
  return `${lines.join('\n')}\n`;
}
