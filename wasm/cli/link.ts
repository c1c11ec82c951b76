// Links belong to the page. This is the one place where wasm/ looks into web/, so that both read them alike.
import { readLink, writeLink } from '../../web/state/link.js';
import { readProblemTexts } from '../../web/state/problem-text.js';
import { type Changes, readSetting, SETTING_KEYS } from '../../web/state/settings.js';
import { show } from '../api/arguments.js';
import type { Board } from '../api/board.js';
import { TilingError } from '../api/error.js';

export { writeLink };

/** Reads `k=3&seed`, or a whole address. Unlike the page it refuses an unknown key, which is a slip when typed. */
export function linkOf(text: string): { texts: Changes; board: Board } {
  const link = text.slice(text.indexOf('#') + 1).trim();
  const texts = readLink(link);
  const unknown = [...new URLSearchParams(link.replaceAll('&amp;', '&')).keys()].find(
    (key) => !Object.hasOwn(texts, key),
  );
  if (unknown !== undefined) {
    throw new TilingError(
      'bad-argument',
      `a link has no key ${show(unknown)}; it looks like 'mode=play&k=4&assignment'`,
    );
  }
  for (const key of SETTING_KEYS) readSetting(key, texts[key]);
  return { texts, board: readProblemTexts(texts) };
}
