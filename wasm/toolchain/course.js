import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { amalgamate } from './amalgamate.js';

const EMBED_FILES = ['embed.html', 'embed.js', 'embed.css', 'licences.txt'];

/** Writes what problem packages and SCORM packages are made from. The site must be there. @param {string} dist */
export function writeCourseFiles(dist) {
  writeFileSync(join(dist, 'validator.cpp'), amalgamate('wasm/course/validator.cpp'));
  const site = join(dist, 'site');
  const texts = Object.fromEntries(EMBED_FILES.map((file) => [file, readFileSync(join(site, file), 'utf8')]));
  const python = existsSync(join(site, 'python'))
    ? readdirSync(join(site, 'python')).map((file) => `python/${file}`)
    : [];
  // A script, because a page that was opened from disk may run the files beside it but not read them.
  writeFileSync(
    join(site, 'scorm-files.js'),
    `globalThis.tilewrightScormFiles = ${JSON.stringify({ texts, python })};\n`,
  );
}
