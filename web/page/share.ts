import { signal } from '@preact/signals-core';
import { html } from 'lit/html.js';
import type { Session } from '../element/session.js';
import { button } from '../modes/parts/controls.js';
import { follow } from '../state/follow.js';
import { onDialogClose, showDialog } from './dialog.js';
import { forAClass } from './for-a-class.js';
import { snippets } from './snippets.js';

export function openShare(session: Session): void {
  session.pause();
  // The step is always written, so that the link is to this exact picture.
  const state = { ...session.state, step: session.display.fixedStep === undefined ? String(session.step) : undefined };
  const parts = { 'What is on screen': () => snippets(state, 'Link to this step'), 'For a class': forAClass(session) };
  const names = Object.keys(parts) as (keyof typeof parts)[];
  const chosen = signal<keyof typeof parts>('What is on screen');
  const choice = (name: keyof typeof parts): unknown =>
    button(
      name,
      () => {
        chosen.value = name;
      },
      { pressed: name === chosen.value },
    );
  onDialogClose(
    follow(() =>
      showDialog('Share', [
        html`<div class="row" role="group" aria-label="What to share">${names.map(choice)}</div>`,
        parts[chosen.value](),
      ]),
    ),
  );
}
