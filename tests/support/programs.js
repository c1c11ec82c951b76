// One small program for the Golomb floor in each language that `mark` knows. Each reads `k r c`, counted from 1,
// unless it is given other words to read with.

const C_TILE = `int grid[256][256], pieces;
void tile(int top, int left, int size, int row, int col) {
  if (size == 1) return;
  int half = size / 2, piece = ++pieces;
  for (int q = 0; q < 4; q++) {
    int y = top + q / 2 * half, x = left + q % 2 * half, r = top + half - 1 + q / 2, c = left + half - 1 + q % 2;
    if (row >= y && row < y + half && col >= x && col < x + half) r = row, c = col;
    else grid[r][c] = piece;
    tile(y, x, half, r, c);
  }
}`;

/** `body` is that of main, which may call `answer(side, row, col)`, counted from 0. */
export const c = (body = 'scanf("%d %d %d", &k, &r, &c); answer(1 << k, r - 1, c - 1);') => `#include <stdio.h>
#include <stdlib.h>
${C_TILE}
void answer(int side, int row, int col) {
  tile(0, 0, side, row, col);
  for (int i = 0; i < side * side; i++) printf(i % side == side - 1 ? "%d\\n" : "%d ", grid[i / side][i % side]);
}
int main(int argc, char** argv) { int k = 0, r = 0, c = 0; ${body} return 0; }
`;

export const cpp = () => `#include <iostream>
${C_TILE}
int main() {
  int k, r, c;
  std::cin >> k >> r >> c;
  tile(0, 0, 1 << k, r - 1, c - 1);
  for (int i = 0; i < 1 << k; i++) {
    for (int j = 0; j < 1 << k; j++) std::cout << grid[i][j] << ' ';
    std::cout << '\\n';
  }
}
`;

export const PYTHON_ANSWER = `def answer(side, row, col):
    grid = [[0] * side for _ in range(side)]
    pieces = iter(range(1, side * side))
    def tile(top, left, size, row, col):
        if size == 1:
            return
        half, piece = size // 2, next(pieces)
        for down, right in (0, 0), (0, 1), (1, 0), (1, 1):
            y, x, r, c = top + down * half, left + right * half, top + half - 1 + down, left + half - 1 + right
            if y <= row < y + half and x <= col < x + half:
                r, c = row, col
            else:
                grid[r][c] = piece
            tile(y, x, half, r, c)
    tile(0, 0, side, row, col)
    for line in grid:
        print(*line)
`;

export const python = (body = 'k, r, c = map(int, input().split())\nanswer(2 ** k, r - 1, c - 1)') =>
  `${PYTHON_ANSWER}\n${body}\n`;

export const java = () => `package course;
import java.util.Scanner;
public class Floor {
  ${C_TILE.replace('int grid[256][256], pieces;', 'static int[][] grid = new int[256][256]; static int pieces;').replace('void tile', 'static void tile').replace('r = row, c = col;', '{ r = row; c = col; }')}
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int side = 1 << in.nextInt();
    tile(0, 0, side, in.nextInt() - 1, in.nextInt() - 1);
    for (int i = 0; i < side * side; i++) System.out.print(grid[i / side][i % side] + (i % side == side - 1 ? "\\n" : " "));
  }
}
`;

export const go = () => `package main
import "fmt"
var grid [256][256]int
var pieces int
func tile(top, left, size, row, col int) {
  if size == 1 { return }
  pieces++
  half, piece := size/2, pieces
  for q := 0; q < 4; q++ {
    y, x, r, c := top+q/2*half, left+q%2*half, top+half-1+q/2, left+half-1+q%2
    if row >= y && row < y+half && col >= x && col < x+half { r, c = row, col } else { grid[r][c] = piece }
    tile(y, x, half, r, c)
  }
}
func main() {
  var k, r, c int
  fmt.Scan(&k, &r, &c)
  tile(0, 0, 1<<k, r-1, c-1)
  for i := 0; i < 1<<k; i++ { for j := 0; j < 1<<k; j++ { fmt.Print(grid[i][j], " ") }; fmt.Println() }
}
`;

export const javascript = () => `import { readFileSync } from 'node:fs';
${C_TILE.replace(
  'int grid[256][256], pieces;',
  'const grid = Array.from({ length: 256 }, () => Array(256).fill(0)); let pieces = 0;',
)
  .replace(/void tile.*/, 'function tile(top, left, size, row, col) {')
  .replaceAll('int ', 'let ')
  .replaceAll('q / 2', '(q >> 1)')}
const [k, r, c] = readFileSync(0, 'utf8').split(' ').map(Number);
tile(0, 0, 2 ** k, r - 1, c - 1);
for (const line of grid.slice(0, 2 ** k)) console.log(line.slice(0, 2 ** k).join(' '));
`;
