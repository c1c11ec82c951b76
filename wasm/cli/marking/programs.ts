import { posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LANGUAGES, type Language, languageOf, type Source, type SourceFile, stemOf } from './languages.js';

/** A program, and the other sources that it may be built with. */
export interface Program {
  language: Language;
  entry: Source;
  helpers: Source[];
}

/** The programs among a student's files, the likeliest first. */
export function programsIn(files: SourceFile[]): Program[] {
  const sources = files
    .filter(({ path }) => languageOf(path))
    .map((file) => ({ ...file, text: legacyHookDecode(file.bytes) }));
  const programs = LANGUAGES.flatMap((language) => {
    const own = sources.filter((source) => languageOf(source.path, source.text) === language);
    const entries = own.filter((source) =>
      language.isEntry(
        source,
        own.filter((other) => other !== source),
      ),
    );
    const included = own.flatMap(({ text }) =>
      [...text.matchAll(/#\s*include\s*"(?:.*\/)?(.*?)"/g)].map(([, name]) => name),
    );
    const helpers = own.filter(
      (source) => !entries.includes(source) && !included.includes(posix.basename(source.path)),
    );
    // Without a main function, the compiler's own complaint is the best feedback.
    const found = entries.length > 0 ? entries : own.slice(0, 1);
    return found.map((entry) => ({
      language,
      entry,
      helpers: helpers.filter((helper) => helper !== entry),
      sure: entries.length > 0,
    }));
  });
  const rank = ({ entry, sure }: (typeof programs)[number]): number =>
    4 * Number(sure) -
    2 * Number(/(^|[^a-z])(test|old|backup|copy|starter)/i.test(entry.path)) +
    Number(/^main$/i.test(stemOf(entry)));
  return programs.sort((a, b) => rank(b) - rank(a) || b.entry.bytes.length - a.entry.bytes.length);
}
