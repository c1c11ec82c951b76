import { html } from 'lit/html.js';
import type { Fault, Inspection } from '#wasm';
import { faultPlace, HEADLINES } from '#wasm';
import type { Markup } from '../mode.js';
import { capitalised, counted } from '../parts/words.js';

/** The number of a fault, or the place where the recursion first goes wrong. */
export type Choice = number | 'misstep';

interface Choosing {
  chosen: Choice | undefined;
  /** The chosen fault's line. */
  quoted: string | undefined;
  choose(choice: Choice, button: HTMLElement): void;
}

export function verdictList({ verdict, shown }: Inspection, { chosen, quoted, choose }: Choosing): Markup {
  const { status, faults, omitted } = verdict;
  const misstep = shown?.misstep;
  const notes = verdict.notes.filter((note) => note !== misstep?.message);
  // How the text was read matters less than why it is wrong.
  const isAside = (note: string): boolean => /^(Read |A judge )/.test(note);
  const choice = (which: Choice, content: Markup): Markup =>
    html`<button type="button" aria-pressed=${which === chosen}
      @click=${(event: Event) => choose(which, event.currentTarget as HTMLElement)}>${content}</button>`;
  const item = (fault: Fault, i: number): Markup => html`<li>
    ${choice(i, html`${capitalised(fault.message)} <span class="quiet">${faultPlace(fault)}</span>`)}
    ${i === chosen && quoted !== undefined ? html`<code><b>${fault.line}</b> ${quoted}</code>` : ''}
  </li>`;
  return html`<div class="caption verdict lead ${status}">
    <strong role="status">${HEADLINES[status]}</strong>
    ${status === 'accepted' ? html`<p>Every rule holds.</p>` : ''}
    <div class="findings">
      ${misstep ? html`<div class="misstep">${choice('misstep', misstep.message)}</div>` : ''}
      ${notes.map((note) => (isAside(note) ? '' : html`<p>${note}</p>`))}
      ${faults.length ? html`<ol class="faults" aria-label="Faults">${faults.map(item)}</ol>` : ''}
      ${omitted ? html`<p class="quiet">And ${counted(omitted, 'more fault')}.</p>` : ''}
    </div>
    ${notes.filter(isAside).map((note) => html`<p class="quiet">${note}</p>`)}
  </div>`;
}
