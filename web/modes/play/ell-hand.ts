import { signal } from '@preact/signals-core';
import type { Cell } from '#wasm';
import { sameCell } from '#wasm';
import type { Host } from '../mode.js';
import { named } from '../parts/words.js';
import type { Game } from './game.js';
import { type Hand, previewOf, removalOf } from './hand.js';

/** The cells from `corner` along its column and its row, as far as `reach`. */
function armsTo([row, col]: Cell, reach: Cell): Cell[] {
  const beyond = (from: number, to: number): number[] =>
    Array.from({ length: Math.abs(to - from) }, (_, i) => from + (i + 1) * Math.sign(to - from));
  return [
    [row, col],
    ...beyond(row, reach[0]).map((r): Cell => [r, col]),
    ...beyond(col, reach[1]).map((c): Cell => [row, c]),
  ];
}

/** Draws an L of any size: one drag from its corner, or a click there and another at the far corner. */
export function ellHand(host: Host, game: Game): Hand {
  const start = signal<Cell>();
  const pointer = signal<Cell>();
  let justSet = false;

  const bends = (from: Cell, to: Cell): boolean => from[0] !== to[0] && from[1] !== to[1];
  const point = (cell: Cell | undefined): void => {
    pointer.value = cell;
  };
  const drop = (): void => {
    start.value = undefined;
    point(undefined);
  };
  const finish = (from: Cell, to: Cell): void => {
    drop();
    if (bends(from, to)) game.place(armsTo(from, to));
    else if (!sameCell(from, to)) game.refuse('An L needs two arms: end in another row and another column.');
  };

  return {
    instructions:
      'Drag diagonally from a free cell to draw an L with its corner there, or click both ends. Click a laid piece to take it off.',
    tool: {
      help: 'starts, ends or removes an L',
      keys: 'Escape lets go, H hints',
      grabs: (cell) => !game.misfit([cell]),
      hover: point,
      drag: point,
      press(cell): void {
        justSet = !start.value && !game.misfit([cell]);
        if (justSet) start.value = cell;
        point(cell);
      },
      release(cell): void {
        const corner = start.value;
        if (!cell) drop();
        else if (justSet && sameCell(cell, corner))
          host.announce(`Corner at ${named(cell)}. Now choose how far the arms reach.`);
        else if (corner) finish(corner, cell);
        else if (game.pieceOn(cell)) game.remove(game.pieceOn(cell));
      },
      key({ key }): boolean {
        if (key !== 'Escape' || !start.value) return false;
        drop();
        return true;
      },
      describe: (cell) =>
        start.value && bends(start.value, cell) ? game.misfit(armsTo(start.value, cell)) || 'The L fits.' : '',
    },
    marks() {
      const [corner, pointed] = [start.value, pointer.value];
      if (corner)
        return [
          previewOf(
            game,
            armsTo(corner, pointed ?? corner),
            !pointed || sameCell(pointed, corner) || bends(corner, pointed),
          ),
        ];
      return pointed ? [removalOf(game, pointed) ?? previewOf(game, [pointed])] : [];
    },
    controls: () => '',
  };
}
