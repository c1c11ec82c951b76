import type { Delivery } from '../../state/assignment.js';
import type { SavedState } from './saved-state.js';

/** What a course has kept for this student. */
export interface Kept {
  state?: unknown;
  student?: string;
  /** From 0 to 1. */
  score?: number;
}

/** A course system. Scores are from 0 to 1. */
export interface Course {
  /** Set if it will soon be known who the student is, so that two who share a browser do not share saved work. */
  student?: Promise<string>;
  /** It may answer late, or never. It rejects if the course cannot be reached. */
  load(): Promise<Kept>;
  save(score: number, state: SavedState): Promise<Delivery>;
}
