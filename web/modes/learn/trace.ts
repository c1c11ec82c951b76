import { html } from 'lit/html.js';
import { type Call, callsAt, sameCell } from '#wasm';
import type { Mark, Scene } from '../../draw/scene.js';
import type { Display, Host, Markup } from '../mode.js';
import { button } from '../parts/controls.js';
import { orderField } from '../parts/display-options.js';
import { named, QUARTERS, sides } from '../parts/words.js';
import { tilingDisplay } from '../watch/watch.js';

const PROGRAM = [
  'tile(square, taken):',
  '  if square is 1 × 1: return',
  '  lay the central L, facing taken',
  '  tile(top left, its taken cell)',
  '  tile(top right, its taken cell)',
  '  tile(bottom left, its taken cell)',
  '  tile(bottom right, its taken cell)',
];
const PLACING_LINE = 2;
const MOST_CALLS_LISTED = 4;

/** The line being run is marked, and so is the line on which its caller waits. */
function pseudocode(calls: Call[]): Markup {
  const running = calls.length === 0 ? 0 : PLACING_LINE;
  const waiting = calls.length > 1 ? PLACING_LINE + 1 + (calls.at(-1) as Call).quarter : -1;
  const lines = PROGRAM.map(
    (line, i) =>
      html`<span class=${i === waiting ? 'waiting' : ''} .ariaCurrent=${i === running ? 'step' : null}>${line}</span>`,
  );
  return html`<code class="program" role="group" aria-label="Pseudocode">${lines}</code>`;
}

function callStack(calls: Call[]): Markup {
  const hidden = Math.max(calls.length - MOST_CALLS_LISTED, 0);
  const items = calls.map(
    ({ square, taken, quarter }, depth) =>
      html`<li><b>${sides(square)}</b> ${depth === 0 ? 'floor' : QUARTERS[quarter]}, taken ${named(taken)}</li>`,
  );
  return html`<ol class="calls" aria-label="Call stack">
    ${calls.length === 0 ? html`<li>No call yet</li>` : ''}${hidden > 0 ? html`<li>${hidden} more above</li>` : ''}${items.slice(hidden)}
  </ol>`;
}

function jumps(host: Host, calls: Call[], step: number): Markup {
  const { board, settings } = host.store;
  const next = step < host.player.count ? callsAt(board, settings.order, step + 1).at(-1) : undefined;
  const jump = (name: string, call: Call | undefined): Markup =>
    button(name, () => call && host.goTo(call.lastStep), { disabled: !call });
  if (settings.order === 'level') return jump('Finish this level', next);
  return [
    jump('Step over', next),
    jump(
      'Step out',
      calls.findLast(({ lastStep }) => lastStep > step),
    ),
  ];
}

/** Shows a call's square and its taken cell, and dims the rest. The pillar needs no ring. */
export function callOverlay({ store }: Host, call: Call | undefined): Partial<Pick<Scene, 'marks' | 'spotlight'>> {
  if (!call) return {};
  const marks: Mark[] = [{ style: 'quarters', area: call.square }];
  if (!sameCell(call.taken, store.board.holes[0])) marks.push({ style: 'taken', cells: [call.taken] });
  return { marks, spotlight: call.square };
}

/** The recursion as a debugger shows it. */
export function traceDisplay(host: Host): Display {
  const tiling = tilingDisplay(host);
  const callsOf = (step: number): Call[] => callsAt(host.store.board, host.store.settings.order, step);
  return {
    ...tiling,
    overlay: (step) => callOverlay(host, callsOf(step).at(-1)),
    panel(step) {
      const calls = callsOf(step);
      return html`<div class="stack"><div class="row">${jumps(host, calls, step)}</div>
        ${orderField(host)}${pseudocode(calls)}${callStack(calls)}</div>`;
    },
  };
}
