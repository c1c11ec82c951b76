import { html } from 'lit/html.js';
import type { Cell, Limits } from '#wasm';
import { inputText, LARGEST_FLOOR_AS_TEXT, sheetToSvg, sheetToTikz, solveText, TilingError, textTooLarge } from '#wasm';
import type { Scene } from '../draw/scene.js';
import type { Session } from '../element/session.js';
import { judgesFor } from '../modes/check/format-fields.js';
import type { Markup } from '../modes/mode.js';
import { button, checkbox, select, taskProgress } from '../modes/parts/controls.js';
import { Task } from '../state/task.js';
import { copyBox, onDialogClose, showDialog } from './dialog.js';
import { makeGif, makePng } from './images.js';

const TYPES = ['SVG', 'PNG', 'GIF', 'TikZ', 'Judge text'] as const;
type Type = (typeof TYPES)[number];

interface Export {
  status: 'made';
  fileName: string;
  blob: Blob;
  /** Shown as well as offered, since a sandbox may forbid downloads. */
  texts: Record<string, string>;
}

interface Choices {
  type: Type;
  showLabels: boolean;
  grey: boolean;
  format: string;
}

async function make(session: Session, { type, showLabels, grey, format }: Choices, limits: Limits): Promise<Export> {
  const shown = session.scene;
  const cellsMarked = (wanted: string): Cell[][] =>
    shown.marks.flatMap((mark) => (mark.style === wanted && 'cells' in mark ? [[...mark.cells]] : []));
  const marks = {
    faults: cellsMarked('fault').map((cells) => ({ message: 'Marked cells', cells })),
    shaded: cellsMarked('shade').flat(),
  };
  const scene: Scene = { ...shown, showLabels, palette: grey ? 'grey' : shown.palette, spotlight: undefined };
  const { sheet } = scene;
  const image = (fileName: string, blob: Blob): Export => ({ status: 'made', fileName, blob, texts: {} });
  const file = (fileName: string, mime: string, text: string, texts = { [`${type} source`]: text }): Export => ({
    ...image(fileName, new Blob([text], { type: mime })),
    texts,
  });
  if (type === 'SVG') return file('tiling.svg', 'image/svg+xml', sheetToSvg(sheet, { ...scene, ...marks }));
  if (type === 'TikZ') return file('tiling.tex', 'text/plain', sheetToTikz(sheet, { ...scene, ...marks }));
  if (type === 'PNG') return image('tiling.png', await makePng(scene, session.camera.target));
  // At step 0 there would be nothing to animate.
  if (type === 'GIF')
    return image(
      'tiling.gif',
      await makeGif({ ...scene, step: scene.step || sheet.stepCount }, session.camera.target, limits),
    );
  if (!format) throw new TilingError('bad-argument', 'No judge has a format for this kind of board.');
  if (sheet.board.kind === 'golomb' && sheet.board.rows > LARGEST_FLOOR_AS_TEXT) throw textTooLarge('An answer');
  const input = inputText(format, [sheet.board]);
  const answer = solveText(format, input);
  return file('answer.txt', 'text/plain', answer, { Input: input, 'Our answer': answer });
}

export function openExport(session: Session): void {
  session.pause();
  const { palette, showLabels } = session.scene;
  const formats = judgesFor(session.display.sheet.board).map(({ name }) => [name, name] as const);
  const choices: Choices = { type: 'SVG', showLabels, grey: palette === 'grey', format: formats[0]?.[0] ?? '' };
  const task = new Task<Export>(draw);
  let address = '';

  function choose(changes: Partial<Choices>): void {
    Object.assign(choices, changes);
    task.start(
      (limits) => make(session, choices, limits),
      (result) => {
        URL.revokeObjectURL(address);
        if (result.status === 'made') address = URL.createObjectURL(result.blob);
      },
    );
    draw();
  }

  function result(): Markup {
    const made = task.result;
    if (!made) return taskProgress('Drawing', task);
    if (made.status === 'unknown') return html`<p class="error" role="alert">${made.reason}</p>`;
    const download = (): void =>
      Object.assign(document.createElement('a'), { href: address, download: made.fileName }).click();
    const texts = Object.entries(made.texts);
    return html`
      ${made.blob.type.startsWith('image/') ? html`<img class="preview" alt="The exported figure" src=${address}>` : ''}
      ${texts.map(([name, text]) => copyBox(name, text, name === 'Input' ? 2 : 4))}
      <div class="row">
        ${button(`Download ${made.fileName}`, download, { primary: true })}
        ${texts.length ? '' : html`<span class="quiet">Or right-click the picture to copy it.</span>`}
      </div>`;
  }

  function draw(): void {
    const options =
      choices.type === 'Judge text'
        ? formats.length > 0
          ? select('Judge', formats, choices.format, (format) => choose({ format }))
          : ''
        : [
            checkbox('Labels', choices.showLabels, (on) => choose({ showLabels: on })),
            checkbox('Greyscale', choices.grey, (grey) => choose({ grey })),
          ];
    showDialog(
      'Export',
      html`<div class="row" role="group" aria-label="Kind of file">
        ${TYPES.map((type) => button(type, () => choose({ type }), { pressed: type === choices.type }))}</div>
        <div class="row">${options}</div>
        ${result()}`,
    );
  }

  onDialogClose(() => {
    task.reset();
    URL.revokeObjectURL(address);
  });
  choose({});
}
