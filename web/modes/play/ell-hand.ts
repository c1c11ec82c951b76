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
  let corner: Cell | undefined;
  let pointed: Cell | undefined;
  let justSet = false;

  const bends = (from: Cell, to: Cell): boolean => from[0] !== to[0] && from[1] !== to[1];
  const point = (cell: Cell | undefined): void => {
    pointed = cell;
    host.refresh();
  };
  const drop = (): void => {
    corner = undefined;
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
        justSet = !corner && !game.misfit([cell]);
        if (justSet) corner = cell;
        point(cell);
      },
      release(cell): void {
        if (!cell) drop();
        else if (justSet && sameCell(cell, corner))
          host.announce(`Corner at ${named(cell)}. Now choose how far the arms reach.`);
        else if (corner) finish(corner, cell);
        else if (game.pieceOn(cell)) game.remove(game.pieceOn(cell));
      },
      key({ key }): boolean {
        if (key !== 'Escape' || !corner) return false;
        drop();
        return true;
      },
      describe: (cell) => (corner && bends(corner, cell) ? game.misfit(armsTo(corner, cell)) || 'The L fits.' : ''),
    },
    marks() {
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
