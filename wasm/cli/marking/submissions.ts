import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix, resolve } from 'node:path';
import { unzipSync } from 'fflate/browser';
import { TilingError } from '../../api/error.js';
import { systemReason } from '../files.js';
import type { SourceFile } from './languages.js';
import { type Program, programsIn } from './programs.js';

/** Larger files are left out: no program for a floor needs one. */
const LARGEST_FILE = 4 * 2 ** 20;
const MOST_BYTES = 32 * 2 ** 20;
const MOST_FILES = 2000;

/** What systems, editors and package managers leave behind. */
const LITTER = /^(\..*|__MACOSX|__pycache__|node_modules|venv|cmake-build-.*|CMakeFiles|Thumbs\.db|desktop\.ini)$/i;
/** `Full Name_123_assignsubmission_file`, as a folder or before each file's own name. */
const MOODLE = /^(.+)_assignsubmission_[a-z]+_?(.*)$/;
/** `lastfirst_LATE_user_attachment_name-1.py`, where the -1 marks a second upload. */
const CANVAS = /^([^_]+(?:_(?:late|anon))*_\d+)_\d+_(.+?)(?:-\d+)?(\.[^.]*)?$/i;

export interface Submission {
  student: string;
  /** The names of all that was handed in. */
  handedIn: string[];
  files: SourceFile[];
  programs: Program[];
  /** Why it cannot be read. */
  trouble?: string;
}

/** A file that has not been read yet. Its path is split at each folder. */
interface Entry {
  parts: string[];
  size: number;
  read(): Uint8Array;
}

function entriesOfFolder(folder: string, parts: string[] = []): Entry[] {
  const path = join(folder, ...parts);
  return readdirSync(path, { withFileTypes: true }).flatMap((item): Entry[] => {
    const inner = [...parts, item.name];
    if (LITTER.test(item.name)) return [];
    try {
      // A teacher may gather submissions by links, but a student's link could lead anywhere.
      const found = parts.length === 0 ? statSync(join(path, item.name)) : item;
      const inside = found.isDirectory() ? entriesOfFolder(folder, inner) : [];
      if (inside.length > 0) return inside;
      if (!found.isFile())
        return parts.length === 0 ? [{ parts: [...inner, ''], size: Infinity, read: () => new Uint8Array() }] : [];
      const file = join(path, item.name);
      return [{ parts: inner, size: statSync(file).size, read: () => readFileSync(file) }];
    } catch (error) {
      const read = (): never => {
        throw error;
      };
      return [{ parts: inner, size: 0, read }];
    }
  });
}

function entriesOfZip(zip: Uint8Array): Entry[] {
  const entries: Entry[] = [];
  unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      // LITTER covers '..', so nothing lands outside its folder.
      const parts = name.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
      const read = (): Uint8Array => unzipSync(zip, { filter: (file) => file.name === name })[name] as Uint8Array;
      if (!name.endsWith('/') && !parts.some((part) => LITTER.test(part)))
        entries.push({ parts, size: originalSize, read });
      return false;
    },
  });
  return entries;
}

function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

function submissionOf(student: string, entries: Entry[]): Submission {
  const handedIn = entries.map(({ parts }) => parts.join('/')).filter(Boolean);
  try {
    const kept = entries
      .flatMap((entry) =>
        isZip(entry.parts.join('/')) && entry.size <= MOST_BYTES ? entriesOfZip(entry.read()) : [entry],
      )
      .filter(({ size }) => size <= LARGEST_FILE);
    if (kept.length > MOST_FILES || kept.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
      return { student, handedIn, files: [], programs: [], trouble: `it has over ${MOST_FILES} files or 32 MiB` };
    const files = kept.map(({ parts, read }) => ({ path: parts.join('/'), bytes: read() }));
    return { student, handedIn, files, programs: programsIn(files) };
  } catch (error) {
    return { student, handedIn, files: [], programs: [], trouble: systemReason(error) };
  }
}

/** Whose an entry is, what it would be called by itself, and its path as the student had it. */
function placeOf(entry: Entry): { owner: string; student: string; entry: Entry; guessed: boolean } {
  const [top = '', ...inside] = entry.parts;
  const student = (inside.length > 0 ? top : posix.parse(top).name).normalize();
  const [, moodleOwner, moodleName] = top.match(MOODLE) ?? [];
  const [, canvasOwner, stem, ending = ''] = (inside.length === 0 && !moodleOwner && top.match(CANVAS)) || [];
  const parts = inside.length > 0 ? inside : [moodleName || (canvasOwner ? stem + ending : top)];
  return { owner: moodleOwner ?? canvasOwner ?? student, student, entry: { ...entry, parts }, guessed: !!canvasOwner };
}

function grouped<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

type Placed = ReturnType<typeof placeOf>;

function submissionsOf(group: Placed[]): Submission[] {
  const whole = (part: Placed[]): Submission =>
    submissionOf(
      (part[0] as Placed).student,
      part.map(({ entry }) => entry),
    );
  const submission = whole(group);
  const { programs } = submission;
  // Names such as hw_3_1_ada.py and hw_3_2_bob.py only look like one Canvas student's.
  if (programs.length > 1 && group[0]?.guessed) return grouped(group, ({ student }) => student).map(whole);
  const main = group.find(({ entry }) => entry.parts.join('/') === programs[0]?.entry.path);
  return [{ ...submission, student: main?.student ?? submission.student }];
}

/** One for each student, by name. `path` is a folder or a zip of one. The files at `ours` are no student's. */
export function readSubmissions(path: string, ours: string[]): Submission[] {
  let entries: Entry[];
  try {
    entries = isZip(path) && statSync(path).isFile() ? entriesOfZip(readFileSync(path)) : entriesOfFolder(path);
  } catch (error) {
    throw new TilingError('file', `cannot read ${path}: ${systemReason(error)}`);
  }
  const skipped = ours.map((file) => resolve(file));
  const placed = entries.filter(({ parts }) => !skipped.includes(resolve(path, ...parts))).map(placeOf);
  const { compare } = new Intl.Collator('en', { numeric: true });
  return grouped(placed, ({ owner }) => owner)
    .flatMap(submissionsOf)
    .sort((a, b) => compare(a.student, b.student));
}
