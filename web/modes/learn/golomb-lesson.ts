import { html } from 'lit/html.js';
import type { Cell } from '#wasm';
import { callsAt, golombPieceCount, readProblem, wholeBoard } from '#wasm';
import type { Mark } from '../../draw/scene.js';
import { constructed } from '../../state/solver.js';
import type { Display, Host, Mode } from '../mode.js';
import { button } from '../parts/controls.js';
import { holeTool } from '../parts/hole-tool.js';
import { figure, wrappable } from '../parts/words.js';
import { Table } from '../play/table.js';
import { tilingDisplay } from '../watch/watch.js';
import { mistakesMode } from './mistakes.js';
import { example, type Stage, showing } from './stage.js';
import { callOverlay, traceDisplay } from './trace.js';

function tryByHand(host: Host): Mode {
  return new Table(host, readProblem({ kind: 'golomb', k: 2, r: 2, c: 3 }), 'attempt');
}

/** The floor cut in four, before or after its first piece. */
function quartered(host: Host, step: 0 | 1): Display {
  const tiling = tilingDisplay(host);
  const { board } = host.store;
  const marks: Mark[] = board.rows > 1 ? [{ style: 'quarters', area: wholeBoard(board) }] : [];
  const [first] = callsAt(board, 'depth', Math.min(step, tiling.sheet.stepCount));
  if (first) {
    const inner = [0, 1, 2, 3].map(
      (quarter): Cell => [first.piece.top + 1 + (quarter >> 1), first.piece.left + 1 + (quarter & 1)],
    );
    marks.push({ style: 'taken', cells: inner.filter((_, quarter) => quarter !== first.gap) });
  }
  return {
    sheet: tiling.sheet,
    tool: tiling.tool,
    undoes: 'board',
    fixedStep: first ? 1 : 0,
    overlay: () => ({ marks }),
    panel: () => '',
  };
}

/** Goes down to the first of the smallest squares. */
function baseCase(host: Host): Display {
  const { board } = host.store;
  const { sheet } = constructed(board, 'depth');
  const step = Math.log2(board.rows);
  const call = callsAt(board, 'depth', step).at(-1);
  const closer = call && board.rows > 32 ? button('Go to that square', () => host.lookAt(call.square)) : '';
  return {
    sheet,
    tool: holeTool(host),
    undoes: 'board',
    fixedStep: step,
    overlay: () => callOverlay(host, call),
    panel: () => html`<div class="row">${closer}</div>`,
  };
}

function cost(host: Host): Display {
  const { board, settings } = host.store;
  const k = Math.log2(board.rows);
  const total = golombPieceCount(k);
  const line = (name: string, now: number | bigint, end: number | bigint): unknown =>
    html`<tr><th scope="row">${name}</th><td>${wrappable(figure(now))}</td><td>${wrappable(figure(end))}</td></tr>`;
  return {
    ...tilingDisplay(host),
    panel: (step) => html`<table class="counts lead">
      <thead><tr><td></td><th scope="col">So far</th><th scope="col">In all</th></tr></thead>
      <tbody>
        ${line('Calls that lay a piece', step, total)}${line('Pieces', step, total)}
        ${line('Cells covered', 3n * BigInt(step), 3n * BigInt(total))}${line('Depth', callsAt(board, settings.order, step).length, k)}
      </tbody>
    </table>`,
  };
}

export const GOLOMB_LESSON: Stage[] = [
  {
    id: 'try',
    title: 'Try it by hand',
    text: () =>
      html`<p>A pillar stands on one cell of this floor. Can you cover the rest with Ls of three cells? There is
        exactly one way. When you have it, look at the piece in the middle.</p>`,
    ownBoard: false,
    start: tryByHand,
  },
  {
    id: 'divisibility',
    title: 'Counting is not enough',
    text: () => html`<p>A floor of side 2<sup><i>k</i></sup> has 4<sup><i>k</i></sup> − 1 free cells, and 3 always
      divides that. Does that settle it?</p>
      <p>No. Here are 9 cells, enough for exactly three Ls. But no L reaches two corners, so the four corners need four
        pieces. We need a better idea than counting.</p>`,
    ...example({ kind: 'tromino', rows: 3, cols: 3 }),
  },
  {
    id: 'quarters',
    title: 'Cut it into quarters',
    text: () => html`<p>We claim that <em>every</em> floor of side 2<sup><i>k</i></sup> can be tiled, wherever its
      pillar is. Suppose that is true for floors of half the side, and cut this one into four.</p>
      <p>The quarter with the pillar is just such a floor. The other three are not: they have no taken cell. Yet.</p>`,
    ...showing((host) => quartered(host, 0)),
  },
  {
    id: 'centre',
    title: 'The central piece',
    text: () => html`<p>Those three quarters meet at the centre, and their three cells there form an L. Lay a piece on
      them.</p>
      <p>Now <em>every</em> quarter has exactly one taken cell, which is as good as a pillar. One problem has become
        four smaller ones of the same kind. Move the pillar, and watch the piece turn to face it.</p>`,
    ...showing((host) => quartered(host, 1)),
  },
  {
    id: 'base',
    title: 'The base case',
    text: () => html`<p>Each cut halves the side, so it has to stop. In a 2 × 2 square, the central piece covers all
      that is free.</p>
      <p>That leaves four squares of 1 × 1, each a single taken cell. There is nothing to cover, so the claim is true
        for <i>k</i> = 0.</p>`,
    ...showing(baseCase),
  },
  {
    id: 'recursion',
    title: 'The proof is the program',
    text: () =>
      html`<p>It is true for <i>k</i> = 0; and if it is true for <i>k</i>&nbsp;−&nbsp;1, the central piece makes it true for
        <i>k</i>. That is the whole induction. Step through it.</p>`,
    opensAt: 1,
    ...showing(traceDisplay),
  },
  {
    id: 'cost',
    title: 'What it costs',
    text: () => html`<p>A call on <i>n</i> cells lays one piece and makes four calls on <i>n</i>/4 cells:
      <i>T</i>(<i>n</i>) = 4<i>T</i>(<i>n</i>/4) + <i>O</i>(1).</p>
      <p>That is 1 + 4 + 16 + … = (4<sup><i>k</i></sup> − 1)/3 calls, and one more that returns at once for each cell.
        The time is linear in the cells, and the stack is only <i>k</i> deep.</p>`,
    opensAt: 1,
    ...showing(cost),
  },
  {
    id: 'mistakes',
    title: 'Three ways to get it wrong',
    text: () => html`<p>Each of these really runs on your floor, and stops where it breaks.</p>`,
    ownBoard: true,
    start: mistakesMode,
  },
];
