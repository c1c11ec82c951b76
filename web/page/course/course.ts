import { batch, effect, untracked } from '@preact/signals-core';
import { TilingError } from '#wasm';
import type { Session } from '../../element/session.js';
import { type Action, note } from '../../state/actions.js';
import type { Delivery, Exercise, Result } from '../../state/assignment.js';
import { attempt } from '../../state/attempt.js';
import type { Changes } from '../../state/settings.js';
import { isWork, picked, type Topic } from '../../state/topics.js';
import { EMPTY_TRACK, keysOf, revised, sameTexts } from '../../state/track.js';
import { trackName, withTrack } from '../../state/work.js';
import { readState, type SavedState, scoreShown, stateOf, textsOfState } from './saved-state.js';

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

/** For this long, a report that might overwrite a better one waits for the course to say what it has. */
const PATIENCE_MS = 6000;

/** Puts a course's copy of the work beside the one here. The one that is not shown is offered back. */
function merge(exercise: Exercise, topic: Topic, theirs: Changes, showTheirs: boolean): Action {
  return (work) => {
    const name = trackName(exercise, topic);
    const track = work.tracks[name] ?? EMPTY_TRACK;
    // A hint that was spent stays spent.
    const hintKey = topic === 'game' ? 'hints' : 'code-hints';
    const { [hintKey]: theirHints, ...other } = theirs;
    const hints = Math.max(Number(theirHints ?? 0), Number(track.now[hintKey] ?? 0));
    const ours = picked(track.now, keysOf(other));
    const counted = revised(track, { [hintKey]: hints ? String(hints) : undefined });
    const revision = { name: 'the saved work', offered: true };
    if (!isWork(topic, other) || sameTexts(other, ours)) return withTrack(work, name, counted);
    if (!isWork(topic, ours)) return withTrack(work, name, revised(counted, other));
    if (showTheirs) return withTrack(work, name, revised(counted, other, revision));
    return withTrack(work, name, revised(revised(counted, other), ours, revision));
  };
}

/**
 * Sets the exercise that `link` states, brings back what the course has kept of it, and reports what the learner does.
 * `restored` is settled when the work saved in the browser is back. Returns what ends all that.
 */
export function attend(session: Session, course: Course, link: Changes, restored: Promise<unknown>): () => void {
  const { store, assignment } = session;
  const ending = new AbortController();
  /** What was drawn in place of a student id. */
  let drawn: string | undefined;
  let holding = true;
  let asked = false;
  /** The score that the course has, as far as is known, and the last report. */
  let held = 0;
  let reported = '';
  let latest = 0;

  async function send({ score, texts }: Result): Promise<void> {
    const exercise = assignment.exercise.value;
    const { best } = assignment;
    // A stray click on a finished board is not worth a report, which might count as late work.
    const idle = assignment.topic === 'game' && held === 1 && score < 1;
    if (!exercise || idle) return;
    const state = stateOf(exercise, texts, best, drawn);
    if (JSON.stringify(state) === reported) return;
    assignment.delivery.value = 'sending';
    if (holding && best < 1) return;
    reported = JSON.stringify(state);
    const number = ++latest;
    const before = held;
    held = best;
    const delivery = await course.save(best, state).catch((): Delivery => 'failed');
    if (number !== latest || ending.signal.aborted) return;
    if (delivery === 'failed') [reported, held] = ['', before];
    assignment.delivery.value = delivery;
  }

  function release(): void {
    holding = false;
    if (assignment.waiting.value) {
      drawn = assignment.drawnStudent();
      assignment.set(link, drawn);
    }
    const result = assignment.result.value;
    const exercise = assignment.exercise.value;
    if (!result || !exercise) return;
    const texts = store.work.tracks[trackName(exercise, assignment.topic)]?.now ?? result.texts;
    void send({ score: texts.position === result.texts.position ? result.score : assignment.best, texts });
  }

  function take({ state, student, score = 0 }: Kept): void {
    const saved = readState(state);
    const whose = student ?? saved?.student;
    // A board that was drawn while the course kept silent gives way, unless it has earned more.
    const outdone = drawn !== undefined && whose !== drawn && assignment.best > Math.max(score, saved?.best ?? 0);
    if (outdone) return;
    if (link.seed !== undefined && whose !== undefined && whose !== drawn) {
      drawn = student === undefined ? whose : undefined;
      if (drawn !== undefined) store.dispatch(note('student', drawn));
      assignment.set(link, whose);
    }
    const exercise = assignment.exercise.value;
    if (!exercise) return;
    const texts = saved && textsOfState(saved, exercise);
    const ours = assignment.best;
    const theirs = Math.max(score, saved?.best ?? 0, saved && texts ? scoreShown(saved, exercise) : 0);
    const showTheirs = assignment.result.value ? theirs > ours : theirs >= ours;
    if (texts) store.dispatch(merge(exercise, assignment.topic, texts, showTheirs));
    assignment.raise(theirs);
    // A report that went out before this answer has overwritten it.
    if (latest === 0) held = theirs;
    if (latest === 0 && saved) reported = JSON.stringify(stateOf(exercise, texts ?? {}, theirs, drawn));
    if (latest === 0)
      assignment.delivery.value = ours > theirs ? 'unsent' : saved?.partial ? 'score-only' : saved ? 'saved' : 'none';
  }

  async function load(): Promise<void> {
    asked = true;
    const patience = setTimeout(() => ending.signal.aborted || release(), PATIENCE_MS);
    const [kept] = await Promise.all([course.load().catch(() => undefined), restored]);
    clearTimeout(patience);
    if (ending.signal.aborted) return;
    batch(() => {
      const { error } = attempt(() => kept && take(kept));
      if (error && kept) take({ ...kept, state: undefined });
      if (!kept) assignment.delivery.value = 'failed';
      release();
      const message = `Your saved work could not be opened (${error?.message}), so this is a fresh board.`;
      if (error) store.refuse(new TilingError('bad-state', message));
    });
  }

  assignment.delivery.value = 'none';
  if (link.seed === undefined) assignment.set(link);
  else assignment.wait(link);
  const ends = [
    effect(() => {
      if (!asked && (assignment.waiting.value || store.settings.mode === assignment.exercise.value?.mode))
        untracked(load);
    }),
    effect(() => {
      const result = assignment.result.value;
      if (result) untracked(() => send(result));
    }),
  ];
  return () => {
    ending.abort();
    for (const end of ends) end();
  };
}
