import type { Board } from '#wasm';
import { record, refuse, TilingError, whole } from '#wasm';
import type { Session } from '../element/session.js';
import type { Game } from '../modes/play/game.js';
import { decodePosition } from '../modes/play/position.js';
import { problemTexts, readProblemTexts, sameProblem } from '../state/problem-text.js';
import { type Changes, flagText } from '../state/settings.js';
import { readLink, writeLink } from './link.js';

const STATE_VERSION = 1;

/** Stored by courses, so every later release has to read it. The board is written as in a link. */
interface SavedState {
  version: typeof STATE_VERSION;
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

function readState(state: unknown, board: Board): Changes {
  const saved = record('state', parsed(state));
  if (saved.version !== STATE_VERSION) refuse('version', String(STATE_VERSION), saved.version);
  const { problem } = readProblemTexts(readLink(text('board', saved.board)));
  if (!sameProblem(problem, board.problem)) throw new TilingError('bad-argument', 'it is for another board');
  const position = text('position', saved.position);
  decodePosition('position', board, position);
  const hints = whole('hints', saved.hints, 0, Number.MAX_SAFE_INTEGER);
  return {
    position: position || undefined,
    hints: hints ? String(hints) : undefined,
    claimed: flagText(saved.claimed === true),
  };
}

/** In a frame, reports play mode's score and state to the parent, and restores the state that it has kept. */
export function connectSplice(session: Session): void {
  if (window.parent === window) return;
  const newId = (): string => `tilewright-${Math.random().toString(36).slice(2)}`;
  // The host's origin is not known, and a game holds nothing private.
  const post = (message: object): void => window.parent.postMessage(message, '*');
  /** The board that play mode first showed. Any other is practice: it neither earns a score nor loses one. */
  let assigned: Board | undefined;
  /** The question that is still open. Once the learner has moved, a late answer must not undo that. */
  let question: string | undefined;
  let reported: string | undefined;

  const isAssigned = (game: Game | undefined): game is Game =>
    Boolean(game && assigned && sameProblem(game.board.problem, assigned.problem));

  function progress({ board, won }: Game): { score: number; state: SavedState } {
    const { position = '', hints = 0, claimed } = session.store.settings;
    return {
      score: won ? 1 : 0,
      state: { version: STATE_VERSION, board: writeLink(problemTexts(board.problem)), position, hints, claimed },
    };
  }

  function report(): void {
    const { game } = session;
    if (game && !assigned) {
      assigned = game.board;
      reported = JSON.stringify(progress(game));
      question = newId();
      post({ subject: 'SPLICE.getState', message_id: question });
    }
    if (!isAssigned(game) || game.claim.running) return;
    const now = progress(game);
    const written = JSON.stringify(now);
    if (written === reported) return;
    reported = written;
    question = undefined;
    post({ subject: 'SPLICE.reportScoreAndState', message_id: newId(), ...now });
  }

  // Only the host changes the frame's address, and so sets another exercise.
  addEventListener('hashchange', () => {
    if (!isAssigned(session.game)) assigned = undefined;
    report();
  });
  addEventListener('message', ({ source, data }) => {
    if (
      source !== window.parent ||
      data?.subject !== 'SPLICE.getState.response' ||
      !question ||
      data.message_id !== question
    )
      return;
    question = undefined;
    const { game } = session;
    if (data.state === null || data.state === undefined || !isAssigned(game)) return;
    session.store.attempt('saved', () => {
      try {
        session.update(readState(data.state, game.board));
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
