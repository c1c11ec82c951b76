import { sessionOf } from '../element/element.js';
import '../element/index.js';
import type { Session } from '../element/session.js';
import { bindAddress } from './address.js';
import { connectSplice } from './splice.js';

/** What both pages do: tie their board to the address, the theme and any host around them. */
export function startPage(opening: string): Session {
  const session = sessionOf(document.querySelector('tiling-board') as Element);
  const showTheme = (): void => {
    document.documentElement.classList.toggle('dark', session.dark);
  };
  session.listeners.add(showTheme);
  bindAddress(session, opening);
  connectSplice(session);
  return session;
}
