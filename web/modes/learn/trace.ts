import { html } from 'lit/html.js';
import { type Call, callsAt, type Order } from '#wasm';
import type { Scene } from '../../draw/scene.js';
import type { Display, Host, Markup } from '../mode.js';
import { button } from '../parts/controls.js';
import { orderField } from '../parts/display-options.js';
import { named, QUARTERS, sides } from '../parts/words.js';
import { callMarks } from '../watch/captions.js';
import { tilingDisplay } from '../watch/watch.js';

const BODY = [
  '  lay the central L, facing taken',
  '  for each quarter of square:',
  '    if taken is in quarter: cell = taken',
  '    else: cell = its corner at the centre',
];

const PROGRAMS: Record<Order, string[]> = {
  depth: ['tile(square, taken):', '  if square is 1 × 1: return', ...BODY, '    tile(quarter, cell)'],
  level: [
    'queue.add(floor, pillar)',
    'for (square, taken) in queue:',
    '  if square is 1 × 1: continue',
    ...BODY,
    '    queue.add(quarter, cell)',
  ],
};
const MOST_CALLS_LISTED = 4;

/** The line being run is marked, and so are the lines that gave this square its cell. */
function pseudocode(order: Order, calls: Call[]): Markup {
  const program = PROGRAMS[order];
  const [call, caller] = calls.toReversed();
  const last = program.length - 1;
  const running = call ? last - BODY.length : 0;
  const chose = call && caller && last - (call.quarter === caller.gap ? 2 : 1);
  const lines = program.map((line, i) => {
    const passed = i === last && call && caller && html`<i>${QUARTERS[call.quarter]}, ${named(call.taken)}</i>`;
    const kind = passed ? 'waiting' : i === chose ? 'chosen-line' : '';
    return html`<span class=${kind} .ariaCurrent=${i === running ? 'step' : null}>${line}${passed || ''}</span>`;
  });
  return html`<code class="program lead" role="group" aria-label="Pseudocode">${lines}</code>`;
}

/** A queue has no stack, so level by level these are only the squares around the current one. */
function callStack(order: Order, calls: Call[]): Markup {
  const hidden = Math.max(calls.length - MOST_CALLS_LISTED, 0);
  const items = calls.map(
    ({ square, taken, quarter }, depth) =>
      html`<li><b>${sides(square)}</b> ${depth === 0 ? 'floor' : QUARTERS[quarter]}, taken ${named(taken)}</li>`,
  );
  return html`<ol class="calls" aria-label=${order === 'depth' ? 'Call stack' : 'Enclosing squares'}>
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

/** Shows a call's square and its taken cell, and dims the rest. */
export function callOverlay({ store }: Host, call: Call | undefined): Partial<Pick<Scene, 'marks' | 'spotlight'>> {
  return call ? { marks: callMarks(store.board, call), spotlight: call.square } : {};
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
      const { order } = host.store.settings;
      return html`${pseudocode(order, calls)}
        <div class="stack"><div class="row">${jumps(host, calls, step)}</div>${orderField(host)}${callStack(order, calls)}</div>`;
    },
  };
}
