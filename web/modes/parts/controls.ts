import { live } from 'lit/directives/live.js';
import { html } from 'lit/html.js';
import type { Task } from '../../state/task.js';
import type { Markup } from '../mode.js';

interface ButtonOptions {
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** Shown in place of the name. */
  icon?: Markup;
}

/** A disabled button keeps its place in the tab order, so that focus is never dropped. */
export function button(
  name: string,
  action: () => void,
  { primary, disabled, pressed, icon }: ButtonOptions = {},
): Markup {
  return html`<button type="button" class="${primary ? 'primary' : ''} ${icon ? 'icon' : ''}"
    .ariaLabel=${icon ? name : null} .title=${icon ? name : ''}
    .ariaDisabled=${disabled ? 'true' : null} .ariaPressed=${pressed?.toString() ?? null}
    @click=${() => disabled || action()}>${icon ?? name}</button>`;
}

export function select<T extends string>(
  name: string,
  choices: readonly (readonly [T, string])[],
  chosen: string,
  choose: (value: T) => void,
): Markup {
  const change = (event: Event): void => choose((event.target as HTMLSelectElement).value as T);
  return html`<select aria-label=${name} @change=${change}>
    ${choices.map(([value, title]) => html`<option value=${value} .selected=${live(value === chosen)}>${title}</option>`)}
  </select>`;
}

export function checkbox(name: string, checked: boolean, change: (checked: boolean) => void): Markup {
  return html`<label class="check"><input type="checkbox" .checked=${live(checked)}
    @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}>${name}</label>`;
}

interface NumberOptions {
  min: number;
  max: number;
  placeholder?: string;
}

const TYPING_MS = 400;
let typing: ReturnType<typeof setTimeout> | undefined;

/** Commits on Enter, on leaving, and on a pause in typing something valid. */
export function numberInput(
  name: string,
  text: string,
  { min, max, placeholder = '' }: NumberOptions,
  commit: (text: string) => void,
): Markup {
  const edited = ({ type, target }: Event): void => {
    const input = target as HTMLInputElement;
    clearTimeout(typing);
    if (type === 'change') commit(input.value);
    else if (input.value && input.validity.valid) typing = setTimeout(() => commit(input.value), TYPING_MS);
  };
  return html`<input type="number" inputmode="numeric" aria-label=${name} min=${min} max=${max}
    placeholder=${placeholder}
    class=${text.length > 3 ? 'wide' : ''} .value=${text} @input=${edited} @change=${edited}>`;
}

export function field(title: string, ...controls: Markup[]): Markup {
  return html`<div class="field"><span class="name">${title}</span><span class="row">${controls}</span></div>`;
}

export function disclosure(title: string, content: Markup): Markup {
  return html`<details><summary>${title}</summary><div class="stack">${content}</div></details>`;
}

/** Progress and Cancel, for a search that is taking a while. */
export function taskProgress(name: string, task: Task<unknown>): Markup {
  if (!task.progress) return '';
  const { elapsedMs, fraction } = task.progress;
  const bar =
    fraction === undefined
      ? html`<progress aria-label=${name}></progress>`
      : html`<progress aria-label=${name} .value=${fraction}></progress>`;
  return html`<div class="row busy">${bar}<span class="quiet">${Math.floor(elapsedMs / 1000)} s</span>
    ${button('Cancel', () => task.cancel())}</div>`;
}
