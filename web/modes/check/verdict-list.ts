import { html } from 'lit/html.js';
import type { Fault, Verdict } from '#wasm';
import { faultPlace, HEADLINES } from '#wasm';
import type { Markup } from '../mode.js';
import { capitalised, counted } from '../parts/words.js';

const LONGEST_QUOTE = 160;

/** One line of a text. Of a long row of labels, the part around a column. */
function quote(text: string, { line = 1, cells }: Fault): string {
  const whole = text.split(/\r*\n|\r/, line)[line - 1]?.trim() ?? '';
  if (whole.length <= LONGEST_QUOTE) return whole;
  const first = Math.max((cells[0]?.[1] ?? 1) - 3, 0);
  return `${first > 0 ? '… ' : ''}${whole
    .split(/\s+/, first + 12)
    .slice(first)
    .join(' ')
    .slice(0, LONGEST_QUOTE)} …`;
}

export function verdictList(
  { status, faults, omitted, notes }: Verdict,
  output: string,
  chosen: number,
  choose: (index: number) => void,
): Markup {
  const items = faults.map(
    (fault, i) => html`<li>
      <button type="button" aria-pressed=${i === chosen} @click=${() => choose(i)}>
        ${capitalised(fault.message)} <span class="quiet">${faultPlace(fault)}</span>
      </button>
      ${i === chosen && fault.line ? html`<code><b>${fault.line}</b> ${quote(output, fault)}</code>` : ''}
    </li>`,
  );
  return html`<div class="caption verdict ${status}">
    <strong role="status">${HEADLINES[status]}</strong>
    ${status === 'accepted' ? html`<p>Every rule holds.</p>` : ''}
    ${notes.map((note) => html`<p>${note}</p>`)}
    ${faults.length ? html`<ol class="faults" aria-label="Faults">${items}</ol>` : ''}
    ${omitted ? html`<p class="quiet">And ${counted(omitted, 'more fault')}.</p>` : ''}
  </div>`;
}
