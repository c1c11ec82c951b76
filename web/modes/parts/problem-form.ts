import { html } from 'lit/html.js';
import { KIND_NAMES, KINDS, type SizeField } from '../../../wasm/api/kinds.js';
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
  return html`<div class="kind">${select('Problem', choices, host.store.board.kind, (kind) => host.update(problemTexts(KINDS[kind].example)))}</div>`;
}

/** A smaller board keeps its pillar on the nearest cell, and loses the holes that fall off. */
function resize(host: Host, { name, side }: SizeField, text: string): void {
  const { board } = host.store;
  const length = Math.max(Math.floor(side(Number(text))), 1);
  const rows = name === 'cols' ? board.rows : length;
  const cols = name === 'rows' ? board.cols : length;
  const problem = { ...board.problem };
  if ('r' in problem) Object.assign(problem, { r: Math.min(problem.r ?? 1, rows), c: Math.min(problem.c ?? 1, cols) });
  if ('holes' in problem) problem.holes = board.holes.filter(([row, col]) => row <= rows && col <= cols);
  host.update({ ...problemTexts(problem), [name]: text });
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
  return html`<div class="stack">${custom ? presetField(host) : ''}${sizeField(host)}${holeField(host)}${custom ? pieceEditor(host, problem) : ''}</div>`;
}
