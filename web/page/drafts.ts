import type { Session } from '../element/session.js';
import { type Changes, draftOf } from '../state/settings.js';
import { textsFit } from './link.js';

const STORAGE_KEY = 'tilewright-drafts';

/** Keeps over a reload what was typed in check mode and is not in the link, where there is storage for it. */
export function keepDrafts(session: Session): void {
  const { texts } = session.store;
  const { setAside } = session.modes.check;
  try {
    const [current = {}, ...others]: Changes[] = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? '[]');
    setAside.push(...others.map(draftOf));
    const linkHasTexts = texts.input !== undefined || texts.output !== undefined;
    if (!linkHasTexts && (current.input || current.output)) session.update(draftOf(current));
  } catch {
    // A sandbox has no storage.
  }
  addEventListener('beforeunload', (event) => {
    try {
      sessionStorage.removeItem(STORAGE_KEY);
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify([draftOf(texts), ...setAside]));
    } catch {
      // It cannot be kept, so the browser asks before it is lost.
      if (!textsFit(texts)) event.preventDefault();
    }
  });
}
