import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from './shell.js';

const LOCAL_INCLUDE = /^#include "(.*)"\n/gm;
const SYSTEM_INCLUDE = /^#include <.*>\n/gm;
const UNNAMED_NAMESPACE = /^namespace \{$([\s\S]*?)^\} {2}\/\/ namespace$/gm;
const ATTRIBUTE = /(?:alignas\(\w+\)|\[\[.*?\]\]) /g;
/** What a line declares, if it starts at the margin as clang-format leaves declarations. */
const DECLARED =
  /^(?:(?:class|struct|using|concept|enum(?: class)?) (\w+)|(?!template|static_assert)\w[^=({\n]*?[ *&](\w+)(?:\(|\{|\[| =))/gm;

/** @param {string} text @returns {Set<string>} */
function privateNames(text) {
  const declarations = [...text.matchAll(UNNAMED_NAMESPACE)].flatMap(([, body = '']) => [
    ...body.replace(ATTRIBUTE, '').matchAll(DECLARED),
  ]);
  return new Set(declarations.map(([, type, other = '']) => type ?? other));
}

/**
 * One C++ file that holds `main` and every folder of core/ that it reaches.
 * @param {string} main Its path. @returns {string}
 */
export function amalgamate(main) {
  /** @type {Map<string, string>} Each after those that it includes. */
  const headers = new Map();
  /** @type {Set<string>} */
  const sources = new Set();
  const read = (/** @type {string} */ path) => {
    const text = readFileSync(join(root, path), 'utf8').replaceAll('\r', '');
    for (const [, name] of text.matchAll(LOCAL_INCLUDE)) {
      const header = `core/${name}`;
      if (headers.has(header)) continue;
      headers.set(header, read(header));
      const folder = dirname(header);
      for (const file of readdirSync(join(root, folder)).sort()) {
        if (file.endsWith('.cpp')) sources.add(`${folder}/${file}`);
      }
    }
    return text;
  };

  const mainText = read(main);
  const bodies = new Map();
  /** @type {Set<string>} */
  const taken = new Set();
  for (const path of sources) {
    const text = read(path);
    // In one file, a name that was private to two would clash.
    const clashes = [...privateNames(text)].filter((name) => taken.has(name) || !taken.add(name));
    const renames = clashes.map((name) => `#define ${name} ${name}_${bodies.size}\n`);
    bodies.set(path, [...renames, text, ...clashes.map((name) => `#undef ${name}\n`)].join(''));
  }

  const whole = [...headers, ...bodies, [main, mainText]].map(([path, text]) => `\n// ${path}\n\n${text}`).join('');
  const includes = [...new Set(whole.match(SYSTEM_INCLUDE))].sort().join('');
  const code = whole.replace(LOCAL_INCLUDE, '').replace(SYSTEM_INCLUDE, '').replaceAll('#pragma once\n', '');
  const licence = readFileSync(join(root, 'LICENSE'), 'utf8').trim().replace(/^/gm, '// ').replace(/ $/gm, '');
  return `${licence}\n\n${includes}${code}`.replace(/\n{3,}/g, '\n\n');
}
