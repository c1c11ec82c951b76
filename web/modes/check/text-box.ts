import { html } from 'lit/html.js';
import { decodeText, MAX_TEXT_BYTES, TilingError, textTooLarge } from '#wasm';
import { attempt } from '../../state/attempt.js';
import type { Host, Markup } from '../mode.js';
import { button, errorBeside } from '../parts/controls.js';
import { figure } from '../parts/words.js';

/** A text area takes seconds to lay out more than this. */
const LONGEST_EDITED = 100_000;

export type TextKey = 'input' | 'output';

/** Somewhere to type, paste, drop or open a text. A change that is not typing comes with a name for Undo. */
export function textBox(
  host: Host,
  key: TextKey,
  title: string,
  text: string,
  change: (text: string, undoName?: string) => void,
): Markup {
  const open = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    const bytes = file.size > MAX_TEXT_BYTES ? undefined : await file.arrayBuffer().catch(() => null);
    const { value, error } = attempt(() => {
      if (bytes === undefined) throw textTooLarge(file.name);
      if (bytes === null) throw new TilingError('file', `cannot read ${file.name}`);
      return decodeText(new Uint8Array(bytes));
    });
    if (error) host.store.refuse(error, key);
    else change(value, `open ${file.name}`);
  };
  const pick = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    void open(picker.files?.[0]);
    picker.value = '';
  };
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void open(event.dataTransfer.files[0]);
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= LONGEST_EDITED) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    change(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd), 'paste');
  };
  const editor =
    text.length > LONGEST_EDITED
      ? html`<div class="row long-text"><span class="quiet">${figure(text.length)} characters, too many to edit
        here</span>${button(`Clear ${key}`, () => change('', `clear the ${key}`))}</div>`
      : html`<textarea id=${key} rows=${key === 'input' ? 2 : 5} wrap="off" spellcheck="false" autocapitalize="off"
        placeholder="Paste it here, or drop a file"
          .value=${text} @paste=${paste} @input=${(event: Event) => change((event.target as HTMLTextAreaElement).value)}></textarea>`;
  return html`<div class="text-box" @dragover=${(event: Event) => event.preventDefault()} @drop=${drop}>
    <label class="name" for=${key}>${title}</label>
    <label class="file">Open a file<input type="file" aria-label="Open a file as ${key}" @change=${pick}></label>
    ${editor}
  </div>${errorBeside(host, key)}`;
}
