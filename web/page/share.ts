import { html } from 'lit/html.js';
import type { Session } from '../element/session.js';
import { figure } from '../modes/parts/words.js';
import { entriesOf, LONGEST_LINKED_TEXT, textsLeftOut, writeLink } from '../state/link.js';
import { copyBox, showDialog } from './dialog.js';

const TEXTS_LEFT_OUT = `The pasted texts are left out: a link holds at most ${figure(LONGEST_LINKED_TEXT)} characters of them.`;
const ONLY_HERE = 'These addresses work only on this computer. Put this folder on any web host and share from there.';

function quoted(text: string): string {
  return `"${text.replace(/[&"<>\n\r]/g, (symbol) => (symbol === '&' ? '&amp;' : `&#${symbol.charCodeAt(0)};`))}"`;
}

export function openShare(session: Session): void {
  session.pause();
  // The step is always written, so that the link is to this exact picture.
  const state = { ...session.state, step: session.display.fixedStep === undefined ? String(session.step) : undefined };
  const link = writeLink(state);
  const beside = (file: string): string => new URL(file, location.href).href;
  const attributes = entriesOf(state).map(([key, text]) => (text === '' ? ` ${key}` : ` ${key}=${quoted(text)}`));
  const isLocal = location.protocol === 'file:' || ['localhost', '127.0.0.1'].includes(location.hostname);
  const iframe = `<iframe src="${beside('embed.html')}#${link}" title="Tiling board" width="100%" height="620"></iframe>`;
  const script = `<script src=${quoted(beside('tilewright.js'))}></script>\n<tiling-board${attributes.join('')}></tiling-board>`;
  showDialog('Share', [
    copyBox('Link to this step', `${location.href.split('#')[0]}#${link}`, 2),
    copyBox('Iframe, for an LMS', iframe, 3),
    copyBox('Script, for your own page', script, 3),
    textsLeftOut(state).length > 0 ? html`<p class="error">${TEXTS_LEFT_OUT}</p>` : '',
    isLocal ? html`<p class="quiet">${ONLY_HERE}</p>` : '',
  ]);
}
