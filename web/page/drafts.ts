import type { Session } from '../element/session.js';
import { textsFit } from './link.js';

const STORAGE_KEY = 'tilewright-draft';

/** Keeps a pasted answer that is too long for the link over a reload, where there is storage for it. */
export function keepLongDrafts(session: Session): void {
  const { texts } = session.store;
  try {
    const { input, output } = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '{}');
    if (typeof output === 'string' && texts.output === undefined) session.update({ input, output });
  } catch {
    // A sandbox has no storage.
  }
  addEventListener('beforeunload', (event) => {
    try {
      if (textsFit(texts)) sessionStorage.removeItem(STORAGE_KEY);
      else sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ input: texts.input, output: texts.output ?? '' }));
    } catch {
      // It cannot be kept, so the browser asks before it is lost.
      if (!textsFit(texts)) event.preventDefault();
    }
  });
}
