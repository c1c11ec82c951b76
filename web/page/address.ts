import type { Session } from '../element/session.js';
import { type Changes, DRAFT_KEYS } from '../state/settings.js';
import { readLink, writeLink } from './link.js';

// Safari refuses more than 100 changes of address in 30 s. So a burst is written at once, which a
// reload may depend on, and a long drag is then written at intervals.
const BURST = 24;
const WRITE_GAP_MS = 400;

/** Keeps a board and the page's address in step. `opening` is the link to show when there is none. */
export function bindAddress(session: Session, opening: string): void {
  /** The state as it was opened, until the reader changes it. An animation running by itself is no change. */
  let untouched: string | undefined;
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let written = '';
  let paidUntil = -Infinity;
  const apartFromStep = (): string => writeLink({ ...session.state, step: undefined, autoplay: undefined });

  function open(): void {
    clearTimeout(waiting);
    waiting = undefined;
    session.listeners.delete(write);
    const changes: Changes = readLink(location.hash.slice(1) || opening);
    // What was typed in check mode outlives a link that says nothing about it.
    const { input, output } = session.store.texts;
    if (changes.input === undefined && changes.output === undefined && (input || output)) {
      for (const key of DRAFT_KEYS) changes[key] ??= session.store.texts[key];
    }
    session.update(changes);
    untouched = apartFromStep();
    written = writeLink(session.state);
    session.listeners.add(write);
  }

  function write(): void {
    if (waiting !== undefined) return;
    const link = writeLink(session.state);
    const ranByItself = session.store.settings.autoplay && (session.player.playing || session.player.finished);
    if (link === written || (ranByItself && apartFromStep() === untouched)) return;
    untouched = undefined;
    const now = performance.now();
    paidUntil = Math.max(paidUntil, now - BURST * WRITE_GAP_MS);
    if (paidUntil > now) {
      waiting = setTimeout(() => {
        waiting = undefined;
        write();
      }, paidUntil - now);
      return;
    }
    paidUntil += WRITE_GAP_MS;
    written = link;
    try {
      history.replaceState(null, '', `#${link}`);
    } catch {
      // A sandbox may have no history. Share still gives the link.
    }
  }

  open();
  addEventListener('hashchange', open);
}
