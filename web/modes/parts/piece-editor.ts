import { guard } from 'lit/directives/guard.js';
import { html } from 'lit/html.js';
import type { Cell, Piece, Problem } from '#wasm';
import { cellOfIndex, KINDS, orientationsOf } from '#wasm';
import { problemKey, problemTexts } from '../../state/problem-text.js';
import type { Host, Markup } from '../mode.js';
import { button, checkbox, disclosure, field, numberInput, select } from './controls.js';
import { PRESETS, TRAY } from './presets.js';
import { shapeIcon, shapeName, shapeOfCells } from './shape.js';

type Custom = Extract<Problem, { kind: 'custom' }>;

const PAD_SIDE = 5;
const PAD_CELLS = Array.from({ length: PAD_SIDE ** 2 }, (_, i) => cellOfIndex(i, PAD_SIDE));
/** The piece being drawn in each element. */
const sketches = new WeakMap<Host, Set<Cell>>();

function sketchPad(host: Host, add: (shape: string) => void): Markup {
  const sketch = sketches.get(host) ?? new Set();
  sketches.set(host, sketch);
  const toggle = (cell: Cell): void => {
    if (!sketch.delete(cell)) sketch.add(cell);
    host.refresh();
  };
  const finish = (): void => {
    add(shapeOfCells([...sketch]));
    if (!host.store.errors.has('problem')) sketch.clear();
    host.refresh();
  };
  return html`<div class="row">
    <div class="pad" role="group" aria-label="Draw a piece">
      ${PAD_CELLS.map((cell) => button(`Row ${cell[0]}, column ${cell[1]}`, () => toggle(cell), { icon: ' ', pressed: sketch.has(cell) }))}
    </div>
    ${button('Add this piece', finish, { disabled: sketch.size === 0 })}
  </div>`;
}

function orientationList(piece: Piece): Markup {
  const shapes = orientationsOf(piece);
  return html`<div class="orientations" role="img" aria-label="${shapes.length} orientations">
    ${shapes.map(shapeIcon)}</div>`;
}

/** One chosen piece, with the ways it may lie. `change` with no argument removes it. */
function chosenPiece(piece: Piece, name: string, change: (piece?: Piece) => void): Markup {
  const setCount = (text: string): void => change({ ...piece, count: text === '' ? undefined : Number(text) });
  return html`<div class="chosen" role="group" aria-label=${name}>
    ${guard([piece], () => orientationList(piece))}
    <div class="row">
      <span class="name">Copies</span>
      ${numberInput(`Number of copies of ${name}`, String(piece.count ?? ''), { min: 0, max: KINDS.custom.maxCells, placeholder: 'any' }, setCount)}
      ${checkbox('Turn', piece.rotate !== false, (on) => change({ ...piece, rotate: on }))}
      ${checkbox('Flip', piece.flip !== false, (on) => change({ ...piece, flip: on }))}
      ${button(`Remove ${name}`, () => change(), { icon: '×' })}
    </div>
  </div>`;
}

export function pieceEditor(host: Host, problem: Custom): Markup {
  const { pieces } = problem;
  const setPieces = (next: Piece[]): void => host.update(problemTexts({ ...problem, pieces: next }));
  const has = (shape: string): boolean => pieces.some((piece) => piece.shape === shape);
  const toggle = (shape: string): void =>
    setPieces(has(shape) ? pieces.filter((piece) => piece.shape !== shape) : [...pieces, { shape }]);
  const nameOf = (shape: string): string => Object.keys(TRAY).find((name) => TRAY[name] === shape) ?? shapeName(shape);
  const shapes = pieces.map(({ shape }) => shape);
  const names = shapes.map(nameOf).join('; ');
  const tray = Object.entries(TRAY).map(([name, shape]) =>
    button(name, () => toggle(shape), { icon: shapeIcon(shape), pressed: has(shape) }),
  );
  const chosen = pieces.map((piece, index) =>
    chosenPiece(piece, nameOf(piece.shape), (next) =>
      setPieces(pieces.flatMap((old, i) => (i === index ? (next ?? []) : old))),
    ),
  );
  return html`
    ${field('Pieces', html`<span class="orientations" role="img" aria-label=${names}>${shapes.map(shapeIcon)}</span>`)}
    ${disclosure(
      'Choose pieces',
      html`
      <div class="tray" role="group" aria-label="Tray">
        ${tray}
      </div>
      ${chosen}
      ${disclosure(
        'Draw your own',
        sketchPad(host, (shape) => setPieces([...pieces, { shape }])),
      )}`,
    )}`;
}

/** Chooses among named problems. `other` stands in the list while the board is none of them. */
export function problemSelect(host: Host, name: string, list: [string, Problem][], other: string): Markup {
  const key = problemKey(host.store.board.problem);
  const current = list.find(([, problem]) => problemKey(problem) === key)?.[0] ?? other;
  const titles = [...(current === other ? [other] : []), ...list.map(([title]) => title)];
  return select(
    name,
    titles.map((title) => [title, title]),
    current,
    (chosen) => {
      const problem = list.find(([title]) => title === chosen)?.[1];
      if (problem) host.update(problemTexts(problem));
    },
  );
}

export function presetField(host: Host): Markup {
  return field('Preset', problemSelect(host, 'Preset', PRESETS, 'Your own'));
}
