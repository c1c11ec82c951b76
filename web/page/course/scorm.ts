import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser';
import type { Delivery } from '../../state/assignment.js';
import type { Course } from './course.js';
import { partialState, type SavedState } from './saved-state.js';

/** The room in `cmi.suspend_data`. */
const MOST_CHARACTERS = 4096;
/** Stored data begins with this. What follows is the state as JSON, deflated, in base64. */
const PREFIX = 'tw1:';
/** Some players make their interface only after the content has loaded, so the search for it never ends. */
const SEARCH_GAP_MS = 500;
/** After this, what needs the interface goes on without it. */
const PATIENCE_MS = 5000;
/** A commit may block the page for a round trip, so moves that do not raise the score are sent together. */
const QUIET_MS = 1000;

/** Each call answers with a text, and 'false' for a failure. */
type Api = Record<
  `LMS${'Initialize' | 'GetValue' | 'SetValue' | 'Commit' | 'Finish'}`,
  (...texts: string[]) => unknown
>;

function apiAbove(start: Window | null): Api | undefined {
  for (let at = start; at; at = at.parent === at ? null : at.parent) {
    try {
      const { API } = at as { API?: Api };
      if (API) return API;
    } catch {
      // A window of another origin may stand between.
    }
  }
  return undefined;
}

const pause = (ms: number): Promise<void> => new Promise((done) => setTimeout(done, ms));

function packed(state: SavedState): string {
  const bytes = deflateSync(strToU8(JSON.stringify(state)), { level: 9 });
  return PREFIX + btoa(strFromU8(bytes, true));
}

/** What is not ours is passed on as it is, to be refused by name. */
function unpacked(data: string): string {
  try {
    return data.startsWith(PREFIX) ? strFromU8(inflateSync(strToU8(atob(data.slice(PREFIX.length)), true))) : data;
  } catch {
    return data;
  }
}

/** Moodle, Canvas, Blackboard and Brightspace, by SCORM 1.2. */
export function scormCourse(): Course {
  let api: Api | undefined;
  let pending: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sentScore = 0;
  const succeeds = (answer: unknown): boolean => String(answer) === 'true';
  const get = (name: string): string => String(api?.LMSGetValue(`cmi.${name}`) ?? '');
  const set = (name: string, value: string): boolean => succeeds(api?.LMSSetValue(`cmi.${name}`, value));

  function initialise(): boolean {
    try {
      const found = apiAbove(window) ?? apiAbove(window.opener ?? window.top?.opener);
      // A player that kept its session over a reload refuses to start again, but still answers.
      if (found && (succeeds(found.LMSInitialize('')) || found.LMSGetValue('cmi.core.student_id'))) api = found;
    } catch {
      // It is tried again.
    }
    return api !== undefined;
  }

  async function connect(): Promise<void> {
    while (!initialise()) await pause(SEARCH_GAP_MS);
    sentScore = Math.min(Number(get('core.score.raw')) / 100 || 0, 1);
    // Without these, some systems take a visit for a finished attempt, and begin the next one empty.
    if (['', 'not attempted'].includes(get('core.lesson_status'))) set('core.lesson_status', 'incomplete');
    set('core.exit', 'suspend');
  }

  function write(score: number, state: SavedState): Delivery {
    // A system that forgets between visits must not get a 0 in place of a mark, and none gets less than it has.
    const scored =
      score === 0 ||
      score < sentScore ||
      [
        set('core.score.min', '0'),
        set('core.score.max', '100'),
        set('core.score.raw', String(Math.round(score * 10_000) / 100)),
      ][2];
    if (score === 1) set('core.lesson_status', 'passed');
    const data = packed(state);
    const whole = data.length <= MOST_CHARACTERS && set('suspend_data', data);
    if (!whole) set('suspend_data', packed(partialState(state)));
    if (!succeeds(api?.LMSCommit('')) || !scored) return 'failed';
    sentScore = Math.max(sentScore, score);
    return whole ? 'saved' : 'score-only';
  }

  function flush(): void {
    clearTimeout(timer);
    const job = pending;
    pending = undefined;
    job?.();
  }

  const connected = connect();
  const awaited = Promise.race([connected, pause(PATIENCE_MS)]);
  document.addEventListener('visibilitychange', flush);
  // Finishing any earlier loses the score in Blackboard, and never finishing loses it in Brightspace.
  addEventListener('pagehide', () => {
    flush();
    api?.LMSFinish('');
    api = undefined;
  });
  // A finished session cannot be taken up again.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return {
    student: awaited.then(() => get('core.student_id')).catch(() => ''),
    async load() {
      await connected;
      return { state: unpacked(get('suspend_data')), student: get('core.student_id') || undefined, score: sentScore };
    },
    async save(score, state) {
      await awaited;
      if (!api) return 'failed';
      return new Promise((done) => {
        clearTimeout(timer);
        pending = () => {
          try {
            done(write(score, state));
          } catch {
            done('failed');
          }
        };
        timer = setTimeout(flush, score > sentScore ? 0 : QUIET_MS);
      });
    },
  };
}
