import { html, render } from 'lit/html.js';
import type { Markup } from '../modes/mode.js';
import { button } from '../modes/parts/controls.js';

function dialog(): HTMLDialogElement {
  return document.querySelector('dialog') as HTMLDialogElement;
}

/** Opens the dialog, or redraws it if it is open. */
export function showDialog(title: string, content: Markup): void {
  render(
    html`<div class="stack">
      <div class="row spread"><h2 id="dialog-title">${title}</h2>${button('Close', () => dialog().close())}</div>
      ${content}
    </div>`,
    dialog(),
  );
  if (!dialog().open) dialog().showModal();
}

export function onDialogClose(closed: () => void): void {
  const close = (): void => {
    closed();
    // A preview would otherwise go on working behind it.
    if (!dialog().open) render('', dialog());
  };
  dialog().addEventListener('close', close, { once: true });
}

/** A text area takes seconds to lay out more than this. */
const LONGEST_SHOWN = 200_000;

/** A sandbox or a file:// page may have no clipboard API, but can still answer a copy command. */
async function copy(text: string): Promise<boolean> {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return (
    copied ||
    (navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ??
      false)
  );
}

/** A text to read, select or copy. */
export function copyBox(name: string, text: string, rows: number): Markup {
  const onCopy = async ({ currentTarget }: Event): Promise<void> => {
    const status = (currentTarget as Element).previousElementSibling as Element;
    status.textContent = (await copy(text)) ? 'Copied' : 'Select the text to copy it';
    setTimeout(() => status.replaceChildren(), 3000);
  };
  const long = text.length > LONGEST_SHOWN;
  return html`<div class="stack">
    <div class="row spread">
      <span class="name">${name}${long ? ' (its start; Copy takes all of it)' : ''}</span>
      <span class="row"><span class="quiet" role="status"></span><button type="button" aria-label="Copy: ${name}"
        @click=${onCopy}>Copy</button></span>
    </div>
    <textarea readonly aria-label=${name} rows=${rows} .value=${long ? text.slice(0, 2000) : text}></textarea>
  </div>`;
}
