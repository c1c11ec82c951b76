import type { Variant } from '#wasm';

// The programs that a student is given. All those for Golomb's floor share one `tile`, and differ only at the ends.

const READ_ALL = 'k, r, c = map(int, input().split())';
const READ_TWO_LINES = 'k = int(input())\nr, c = map(int, input().split())';
const PRINT_GRID = 'for line in grid:\n    print(*line)';
const GATHER = `cells = {}
for i in range(n):
    for j in range(n):
        if grid[i][j]:
            cells.setdefault(grid[i][j], []).append((i + 1, j + 1))`;

const ENDS: Record<string, [read: string, print: string]> = {
  'timus-1401': [READ_TWO_LINES, PRINT_GRID],
  'baekjoon-14601': [
    'k = int(input())\nc, y = map(int, input().split())\nr = 2 ** k + 1 - y',
    `grid[r - 1][c - 1] = -1\n${PRINT_GRID}`,
  ],
  'hackerrank-puzzle-and-pc': [READ_TWO_LINES, `${GATHER}\nfor a, b, d in cells.values():\n    print(*a, *b, *d)`],
  'luogu-p1228': [
    READ_TWO_LINES,
    `${GATHER}
for piece in cells.values():
    rows, cols = map(sorted, zip(*piece))
    print(rows[1], cols[1], 1 + 2 * (rows[1] < rows[2]) + (cols[1] < cols[2]))`,
  ],
};

const STUB = `    # Your recursion goes here. Give each L a new number.
    pass`;

const RECURSION = `    global pieces
    if size == 1:
        return
    pieces += 1
    label = pieces
    half = size // 2
    quarters = []
    for down in (0, 1):
        for right in (0, 1):
            t, l = top + down * half, left + right * half
            if t <= row < t + half and l <= col < l + half:
                quarters.append((t, l, row, col))
            else:
                # This quarter's cell at the centre.
                i, j = top + half - 1 + down, left + half - 1 + right
                grid[i][j] = label
                quarters.append((t, l, i, j))
    for t, l, i, j in quarters:
        tile(t, l, half, i, j)`;

function golombProgram({ name, base, size, hole }: Variant, body: string): string {
  const [read, print] = ENDS[name] ?? [size === 'side' ? READ_ALL.replace('k', 'n') : READ_ALL, PRINT_GRID];
  const [row, col] = base === 0 ? ['r', 'c'] : ['r - 1', 'c - 1'];
  const mark = hole && hole !== '0' ? `grid[${row}][${col}] = ${JSON.stringify(hole)}\n` : '';
  return `${read}${size === 'side' ? '' : '\nn = 2 ** k'}
grid = [[0] * n for _ in range(n)]
pieces = 0

def tile(top, left, size, row, col):
    # Cover the square of this size at (top, left),
    # all but its one taken cell, (row, col).
${body}

tile(0, 0, n, ${row}, ${col})
${mark}${print}
`;
}

const SASHIGANE = `n, r, c = map(int, input().split())
pieces = []

# Add (row, col, height, width) for each L.

print("Yes")
print(len(pieces))
for piece in pieces:
    print(*piece)
`;

const TETROMINO = `def tile(rows, cols):
    # Return the grid, or None if there is no tiling.
    grid = [[0] * cols for _ in range(rows)]
    return grid

for _ in range(int(input())):
    grid = tile(*map(int, input().split()))
    print("YES" if grid else "NO")
    for line in grid or []:
        print(*line)
`;

const SISTERS: Record<string, string> = { sashigane: SASHIGANE, tetromino: TETROMINO };

export function starterFor(format: Variant): string {
  return SISTERS[format.name] ?? golombProgram(format, STUB);
}

/** For Golomb's floor only. */
export function solutionFor(format: Variant): string {
  return golombProgram(format, RECURSION);
}
