import type { Board } from '#wasm';
import { FIRST_BOARD, TilingError } from '#wasm';
import { PROBLEM_KEYS, problemTexts, readProblemTexts, sameProblem } from './problem-text.js';
import { type Changes, defaultSettings, type Key, readSetting, SETTING_KEYS, type Settings } from './settings.js';

/** What an error is about. It stays until that is tried again. */
export type ErrorKey = Key | 'problem' | 'labels' | 'saved' | 'engine' | 'play' | 'check' | 'file';

const LASTING: ErrorKey[] = ['engine', 'play', 'check'];

/** The texts that attributes, links and controls have set, and the last good value of each. */
export class Store {
  readonly texts: Changes = {};
  readonly settings: Settings = defaultSettings();
  board: Board = FIRST_BOARD;
  readonly errors = new Map<ErrorKey, TilingError>();

  /** Runs `work`, and keeps under `key` the TilingError that it throws, or clears the one kept. */
  attempt<T>(key: ErrorKey, work: () => T): T | undefined {
    this.errors.delete(key);
    try {
      return work();
    } catch (error) {
      if (!(error instanceof TilingError)) throw error;
      this.errors.set(key, error);
      return undefined;
    }
  }

  /** Like `attempt`, for work that is redone on every change: the same error again is not a new one. */
  derive<T>(key: ErrorKey, work: () => T): T | undefined {
    const before = this.errors.get(key);
    const result = this.attempt(key, work);
    if (before && before.message === this.errors.get(key)?.message) this.errors.set(key, before);
    return result;
  }

  /** Whether some error is about a value that was refused, rather than about what is shown. */
  get hasBadTexts(): boolean {
    return [...this.errors.keys()].some((key) => !LASTING.includes(key));
  }

  dropBadTexts(): void {
    const bad = SETTING_KEYS.filter((key) => this.errors.has(key)).map((key) => [key, undefined]);
    this.apply({ ...problemTexts(this.board.problem), ...Object.fromEntries(bad) });
    for (const key of this.errors.keys()) if (!LASTING.includes(key)) this.errors.delete(key);
  }

  apply(changes: Changes): void {
    Object.assign(this.texts, changes);
    for (const key of SETTING_KEYS) {
      if (key in changes)
        Object.assign(
          this.settings,
          this.attempt(key, () => readSetting(key, this.texts[key])),
        );
    }
    if (!PROBLEM_KEYS.some((key) => key in changes)) return;
    const board = this.attempt('problem', () => readProblemTexts(this.texts));
    if (board && !sameProblem(board.problem, this.board.problem)) this.board = board;
  }

  /** The texts of what is really shown: a bad one is left out. */
  goodTexts(): Changes {
    const good = SETTING_KEYS.filter((key) => !this.errors.has(key)).map((key) => [key, this.texts[key]]);
    const problem = problemTexts(this.board.problem);
    return { ...problem, kind: problem.kind === 'golomb' ? undefined : problem.kind, ...Object.fromEntries(good) };
  }
}
