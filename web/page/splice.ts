import { record, refuse, whole } from '../../wasm/api/arguments.js';
import { TilingError } from '../../wasm/api/error.js';
import type { Session } from '../element/session.js';
import { refuseUnplayable } from '../modes/play/play.js';
import { decodePosition } from '../modes/play/position.js';
import { problemTexts, readProblemTexts } from '../state/problem-text.js';
import { type Changes, flagText } from '../state/settings.js';
import { readLink, writeLink } from './link.js';

const STATE_VERSION = 1;

/** Stored by courses, so every later release has to read it. Boards are written as in a link. */
interface SavedState {
  version: typeof STATE_VERSION;
  /** The board that the frame was opened with. */
  assigned: string;
  board: string;
  position: string;
  hints: number;
  claimed: boolean;
}

function text(name: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse(name, 'a string', value);
}

function parsed(state: unknown): unknown {
  try {
    return typeof state === 'string' ? JSON.parse(state) : state;
  } catch {
    return state;
  }
}

function readState(state: unknown, openedWith: string): { assigned: string; changes: Changes } {
  const saved = record('state', parsed(state));
  if (saved.version !== STATE_VERSION) refuse('version', String(STATE_VERSION), saved.version);
  const assigned = text('assigned', saved.assigned);
  if (assigned !== openedWith && saved.board !== openedWith)
    throw new TilingError('bad-argument', 'it is for another board');
  const board = readProblemTexts(readLink(text('board', saved.board)));
  refuseUnplayable(board);
  const position = text('position', saved.position);
  decodePosition('position', board, position);
  const hints = whole('hints', saved.hints, 0, Number.MAX_SAFE_INTEGER);
  return {
    assigned,
    changes: {
      ...problemTexts(board.problem),
      position: position || undefined,
      hints: hints ? String(hints) : undefined,
      claimed: flagText(saved.claimed === true),
    },
  };
}

/** In a frame, reports play mode's score and state to the parent, and restores the state that it has kept. */
export function connectSplice(session: Session): void {
  if (window.parent === window) return;
  const boardText = (): string => writeLink(problemTexts(session.store.board.problem));
  const newId = (): string => `tilewright-${Math.random().toString(36).slice(2)}`;
  // The host's origin is not known, and a game holds nothing private.
  const post = (message: object): void => window.parent.postMessage(message, '*');
  let assigned = '';
  /** The question that is still open. Once the learner has moved, a late answer must not undo that. */
  let question: string | undefined;
  /** Undefined until play mode is first shown. */
  let reported: string | undefined;

  function progress(): { score: number; state: SavedState } | undefined {
    const { mode, position = '', hints = 0, claimed } = session.store.settings;
    const game = mode === 'play' ? session.modes.play.table?.game : undefined;
    if (!game || game.claim.running) return undefined;
    return {
      score: game.won ? 1 : 0,
      state: { version: STATE_VERSION, assigned, board: boardText(), position, hints, claimed },
    };
  }

  function report(): void {
    if (reported === undefined && session.store.settings.mode === 'play') {
      assigned = boardText();
      reported = JSON.stringify(progress()) ?? '';
      question = newId();
      post({ subject: 'SPLICE.getState', message_id: question });
    }
    const now = progress();
    if (!now || JSON.stringify(now) === reported) return;
    reported = JSON.stringify(now);
    question = undefined;
    post({ subject: 'SPLICE.reportScoreAndState', message_id: newId(), ...now });
  }

  addEventListener('message', ({ source, data }) => {
    if (
      source !== window.parent ||
      data?.subject !== 'SPLICE.getState.response' ||
      !question ||
      data.message_id !== question
    )
      return;
    question = undefined;
    if (data.state === null || data.state === undefined) return;
    session.store.attempt('saved', () => {
      try {
        const restored = readState(data.state, assigned);
        assigned = restored.assigned;
        session.update(restored.changes);
      } catch (error) {
        if (!(error instanceof TilingError)) throw error;
        throw new TilingError(
          'bad-state',
          `Your saved game could not be opened (${error.message}), so this is a fresh board.`,
        );
      }
    });
    session.refresh();
  });
  session.listeners.add(report);
  report();
}
