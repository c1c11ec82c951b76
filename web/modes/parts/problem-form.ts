import { html } from 'lit/html.js';
import type { Board } from '#wasm';
import { KIND_NAMES, KINDS, type SizeField } from '#wasm';
import { problemTexts } from '../../state/problem-text.js';
import type { Host, Markup } from '../mode.js';
import { checkbox, field, numberInput, select } from './controls.js';
import { pieceEditor, presetField } from './piece-editor.js';
import { capitalised, sides } from './words.js';

export function hasFullControls({ store }: Host): boolean {
  return store.settings.controls === 'full';
}

export function kindSelect(host: Host): Markup {
  if (!hasFullControls(host)) return '';
  const choices = KIND_NAMES.map((name) => [name, KINDS[name].title] as const);
  return html`<div class="kind">
    ${select('Problem', choices, host.store.board.kind, (kind) => host.update(problemTexts(KINDS[kind].example)))}</div>`;
}

/** The board before a run of changes of size, and what the last of them made of it. */
const resizings = new WeakMap<Host, { original: Board; resized: Board }>();

/**
 * A smaller board keeps its pillar on the nearest cell, and loses the holes that fall off. They come back if it grows
 * again, as it does when 12 is typed as 1 and then 2.
 */
function resize(host: Host, { name, side, min, max, lazyMax = max }: SizeField, text: string): void {
  const { board } = host.store;
  const last = resizings.get(host);
  const original = last?.resized === board ? last.original : board;
  const problem = { ...board.problem };
  const value = Number.parseFloat(text);
  if (Number.isInteger(value) && value >= min && value <= lazyMax) {
    const rows = name === 'cols' ? board.rows : side(value);
    const cols = name === 'rows' ? board.cols : side(value);
    const [r = 1, c = 1] = original.holes[0] ?? [];
    if ('r' in problem) Object.assign(problem, { r: Math.min(r, rows), c: Math.min(c, cols) });
    if ('holes' in problem) problem.holes = original.holes.filter(([row, col]) => row <= rows && col <= cols);
  }
  host.update({ ...problemTexts(problem), [name]: text });
  resizings.set(host, { original, resized: host.store.board });
}

/** What was typed stays in its field even if it is wrong. */
function fieldText({ store }: Host, name: SizeField['name'] | 'r' | 'c'): string {
  return store.texts[name] ?? String((store.board.problem as Record<string, unknown>)[name]);
}

function sizeField(host: Host): Markup {
  const { board } = host.store;
  const [first, second] = KINDS[board.kind].size.map((size) =>
    numberInput(size.title, fieldText(host, size.name), { min: size.min, max: size.lazyMax ?? size.max }, (text) =>
      resize(host, size, text),
    ),
  );
  if (second) return field('Size', first, html`<span class="quiet">×</span>`, second);
  return field(
    'Size',
    html`<span class="symbol">${KINDS[board.kind].size[0]?.name} =</span>`,
    first,
    html`<span class="quiet">${sides(board)}</span>`,
  );
}

function holeField(host: Host): Markup {
  const { board } = host.store;
  const { hole, holeName } = KINDS[board.kind];
  if (hole === 'never') return '';
  const title = capitalised(holeName);
  const change = (texts: { r?: string; c?: string }): void => host.update({ ...problemTexts(board.problem), ...texts });
  const present = board.holes.length > 0;
  const inputs = present
    ? [
        numberInput(`${title} row`, fieldText(host, 'r'), { min: 1, max: board.rows }, (r) => change({ r })),
        numberInput(`${title} column`, fieldText(host, 'c'), { min: 1, max: board.cols }, (c) => change({ c })),
      ]
    : '';
  const toggle = (none: boolean): void => change(none ? { r: undefined, c: undefined } : { r: '1', c: '1' });
  return field(title, inputs, hole === 'optional' ? checkbox('None', !present, toggle) : '');
}

export function problemFields(host: Host): Markup {
  if (!hasFullControls(host)) return '';
  const { problem } = host.store.board;
  const custom = problem.kind === 'custom';
  return html`<div class="stack">
    ${custom ? presetField(host) : ''}${sizeField(host)}${holeField(host)}${custom ? pieceEditor(host, problem) : ''}</div>`;
}
