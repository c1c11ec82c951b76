import { html } from 'lit/html.js';
import { type Area, areaAround, blockAround } from '#wasm';
import { chooseBoard } from '../../state/actions.js';
import type { Display, Host } from '../mode.js';
import { button } from '../parts/controls.js';
import { MUTILATED_CHESSBOARD } from '../parts/presets.js';
import { counted, figure } from '../parts/words.js';
import { freeCells } from '../watch/captions.js';
import { tilingDisplay } from '../watch/watch.js';
import { example, type Stage, showing } from './stage.js';

/** The reader's tiling, with a frame around the part that each step works on. */
function framing(areaAt: (host: Host, step: number) => Area | undefined): (host: Host) => Display {
  return (host) => {
    const tiling = tilingDisplay(host);
    const overlay: Display['overlay'] = (step) => {
      const area = areaAt(host, step);
      return area ? { marks: [{ style: 'frame', area }] } : (tiling.overlay?.(step) ?? {});
    };
    return { ...tiling, overlay };
  };
}

const squareSoFar = framing((host, step) =>
  step > 0 ? host.solution().sheet.boundsAt(step) : areaAround(host.store.board.holes),
);
const currentBlock = framing((host, step) => (step > 0 ? blockAround(host.store.board, step) : undefined));

const bare = (host: Host): Display => ({ ...tilingDisplay(host), fixedStep: 0, panel: () => '' });

function areaStage(size: number): Stage {
  return {
    id: 'area',
    title: 'Count the cells',
    text: (board) => {
      const cells = freeCells(board);
      const over = cells % BigInt(size);
      const verdict = over
        ? `That leaves ${over} over, so it cannot be tiled.`
        : `That is room for ${counted(cells / BigInt(size), 'piece')}, but room alone is no proof.`;
      return html`<p>Every piece covers ${size} cells, so ${size} has to divide the number of free cells.</p>
        <p>This board has ${figure(cells)}. ${verdict}</p>`;
    },
    ...showing(bare),
  };
}

export const SASHIGANE_LESSON: Stage[] = [
  {
    id: 'seed',
    title: 'Start with a square',
    text: () => html`<p>The Ls may have arms of any length, and all but the black cell must be covered.</p>
      <p>Think of the black cell as a 1 × 1 square that is finished already. That is the base case.</p>`,
    ...showing((host) => ({ ...squareSoFar(host), fixedStep: 0, panel: () => '' })),
  },
  {
    id: 'grow',
    title: 'Grow it by one L',
    text: () => html`<p>A finished square that is smaller than the board has a free row above or below it, and a free
      column to its left or right.</p>
      <p>That row and that column make an L, and the finished square is one larger. Step on to see it grow.</p>`,
    opensAt: 1,
    ...showing(squareSoFar),
  },
  {
    id: 'done',
    title: 'It always works',
    text: ({
      rows,
    }) => html`<p>The step never fails, so after <i>n</i> − 1 pieces (here ${figure(rows - 1)}) the square is the whole
      board, wherever the black cell is.</p>
      <p>Any other set of Ls that covers each cell once is just as right.</p>`,
    ...showing(tilingDisplay),
  },
];

export const TETROMINO_LESSON: Stage[] = [
  areaStage(4),
  {
    id: 'blocks',
    title: 'Three blocks',
    text: () => html`<p>An I is a 1 × 4 block. Two Ls make a 2 × 4 block, and two Ls with an I between them make a 2 ×
      6 block.</p>
      <p>With the last two, we can tile a strip of two rows and any even length from 4 up.</p>`,
    ...example({ kind: 'tetromino', rows: 2, cols: 10 }, [
      { style: 'frame', area: { top: 0, left: 0, rows: 2, cols: 6 } },
      { style: 'frame', area: { top: 0, left: 6, rows: 2, cols: 4 } },
    ]),
  },
  {
    id: 'fill',
    title: 'Fill the board',
    text: () => html`<p>If 4 divides a side, lay 2 × 4 blocks along it, and Is in an odd row that is left.</p>
      <p>If not, both sides are even. Cut the board into strips of two rows, and start each with a 2 × 6 block.</p>`,
    opensAt: 1,
    ...showing(currentBlock),
  },
  {
    id: 'exception',
    title: 'The one exception',
    text: () => html`<p>That needs a side of 4, or of 6 or more. The only board it misses is 2 × 2, where neither piece
      fits.</p>
      <p>So a rectangle can be tiled exactly when 4 divides its area and it is not 2 × 2.</p>`,
    ...example({ kind: 'tetromino', rows: 2, cols: 2 }),
  },
];

export const TROMINO_LESSON: Stage[] = [
  areaStage(3),
  {
    id: 'strips',
    title: 'Cut off strips',
    text: () => html`<p>Two Ls make a 2 × 3 brick, and bricks fill any strip that is 6 wide and at least 2 long.</p>
      <p>So cut strips of bricks off the sides for as long as the rest can still be tiled. What remains is a small
        core, and there are only so many of those to solve.</p>`,
    opensAt: 1,
    ...showing(currentBlock),
  },
  {
    id: 'exceptions',
    title: 'The exceptions',
    text: () => html`<p>Only thin boards fail: those of width 1; a full 3 × odd; and a few places of the hole at widths
      2 and 5.</p>
      <p>Here no L covers two of the nine shaded cells, and there is room for only eight pieces.</p>`,
    ...example({ kind: 'tromino', rows: 5, cols: 5, r: 2, c: 3 }),
  },
];

export const CUSTOM_LESSON: Stage[] = [
  {
    id: 'reasons',
    title: 'Look for a reason',
    text: () => html`<p>No one rule covers all boards. But before searching, ask: do the areas add up? Can a piece
      reach every cell? Has each region a size that pieces can fill?</p>
      <p>Make some holes in the board, and see which question fails.</p>`,
    ...showing(tilingDisplay),
  },
  {
    id: 'colouring',
    title: 'Colour the board',
    text: () => html`<p>A domino covers one dark cell and one light, wherever it lies. Take two opposite corners off a
      chessboard and 32 of one colour are left, but only 30 of the other.</p>
      <p>Other pieces have other colourings. When no reason is found, all that is left is to search.</p>`,
    ...showing((host) => {
      const tiling = tilingDisplay(host);
      const load = button('Show the mutilated chessboard', () =>
        host.dispatch(chooseBoard('the mutilated chessboard', MUTILATED_CHESSBOARD)),
      );
      return { ...tiling, panel: (step) => html`<div class="row">${load}</div>${tiling.panel(step)}` };
    }),
  },
];
