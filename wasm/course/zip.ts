import { strToU8, type Zippable, zipSync } from 'fflate/browser';

export type Files = Record<string, string | Uint8Array>;

const UNIX = 3;

/** The same files always give the same bytes. A script that starts with `#!` may be run once unpacked. */
export function zipOf(files: Files): Uint8Array<ArrayBuffer> {
  const entries: Zippable = {};
  for (const [path, content] of Object.entries(files)) {
    const isText = typeof content === 'string';
    const mode = isText && content.startsWith('#!') ? 0o100755 : 0o100644;
    entries[path] = [isText ? strToU8(content) : content, { os: UNIX, attrs: mode << 16 }];
  }
  return zipSync(entries, { mtime: new Date(2000, 0, 1) }) as Uint8Array<ArrayBuffer>;
}
