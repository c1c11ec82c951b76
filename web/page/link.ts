import { type Changes, draftOf, KEYS } from '../state/settings.js';

/** Pasted texts longer than this stay out of a link. */
export const LONGEST_LINKED_TEXT = 8000;

/** Every key is set or cleared, so that a link replaces the whole state. Unknown keys are ignored. */
export function readLink(hash: string): Changes {
  // Some editors double-escape the ampersands of an iframe's address.
  const given = new URLSearchParams(hash.replace(/^#/, '').replaceAll('&amp;', '&'));
  return Object.fromEntries(KEYS.map((key) => [key, given.get(key) ?? undefined]));
}

export function textsFit({ input = '', output = '' }: Changes): boolean {
  return input.length + output.length <= LONGEST_LINKED_TEXT;
}

/** The keys that are set. Someone's answer is never in a link that does not show it. */
export function entriesOf(state: Changes): [key: string, text: string][] {
  const linked = { ...state, ...(state.mode !== 'check' && draftOf({})) };
  if (!textsFit(linked)) linked.input = linked.output = undefined;
  return KEYS.flatMap((key) => (linked[key] === undefined ? [] : [[key, linked[key]]]));
}

export function writeLink(state: Changes): string {
  return entriesOf(state)
    .map(([key, text]) => (text === '' ? key : new URLSearchParams({ [key]: text }).toString()))
    .join('&');
}
