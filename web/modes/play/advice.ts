import type { Hint } from '#wasm';
import type { Mark } from '../../draw/scene.js';
import type { Caption } from '../mode.js';
import { obstacleMark } from '../parts/caption.js';
import { counted, named } from '../parts/words.js';
import { freeCells } from '../watch/captions.js';
import type { Game } from './game.js';
import { positionOfLabels } from './position.js';

/** What to tell the learner, and what to point at. */
export type Advice = Caption & { marks?: Mark[] };

function hintAdvice(hint: Hint, movesBack: number): Advice {
  if (hint.status === 'unknown')
    return { title: 'I do not know', text: `${hint.reason} This position may or may not be finished.` };
  if (hint.status === 'possible') {
    return {
      title: 'This can still be finished',
      text: `Try a piece on ${hint.cells.slice(0, 6).map(named).join(', ')}${hint.cells.length > 6 ? ' and on' : ''}.`,
      marks: [{ style: 'accent', cells: hint.cells }],
    };
  }
  const why = hint.code === 'exhausted' ? 'No way of going on from here covers every free cell.' : hint.reason;
  const remedy =
    hint.takeBack > 0
      ? `Take back ${counted(movesBack, 'move')} and it can be.`
      : 'I could not work out how far to go back.';
  return {
    title: hint.takeBack < 0 ? 'This board cannot be tiled at all' : 'This cannot be finished',
    text: hint.takeBack < 0 ? hint.reason : `${why} ${remedy}`,
    marks: [obstacleMark(hint)],
  };
}

function finishAdvice(game: Game, found: NonNullable<Game['finish']['result']>): Advice {
  if (found.status === 'unknown') return { title: 'I do not know', text: found.reason };
  if (found.status === 'impossible')
    return { title: 'This cannot be finished', text: found.reason, marks: [obstacleMark(found)] };
  const rest = positionOfLabels(game.board, found.labels).filter(([cell]) => cell && !game.pieceOn(cell));
  return {
    title: 'Here is one way to finish',
    text: `It takes ${counted(rest.length, 'more piece')}, outlined on the board until your next move.`,
    marks: rest.map((cells) => ({ style: 'ghost', cells })),
  };
}

/** What a wrong claim is told, by whether the learner's position can be finished. */
const TILEABLE: Record<Hint['status'], Caption> = {
  possible: { title: 'Keep going', text: 'This board does have a tiling.' },
  impossible: {
    title: 'Not from here',
    text: 'This board does have a tiling, but not from here. Take some pieces back.',
  },
  unknown: { title: 'It can be tiled', text: 'This board does have a tiling, though perhaps not from here.' },
};

export function adviceFor(game: Game, instructions: string): Advice {
  const claim = game.claim.result;
  const help = game.hintsUsed > 0 ? `, with ${counted(game.hintsUsed, 'hint')}` : '';
  if (game.view.tiled)
    return { title: 'Tiled!', text: `You covered the board with ${counted(game.position.length, 'piece')}${help}.` };
  const { refutation } = game;
  if (refutation)
    return { title: 'Right: it cannot be tiled!', text: refutation.reason, marks: [obstacleMark(refutation)] };
  if (game.hint.running || game.claim.running) return { title: 'Thinking…', text: '' };
  if (game.hint.result && !game.refusal) return hintAdvice(game.hint.result, game.movesBack);
  if (game.finish.result && !claim && !game.refusal) return finishAdvice(game, game.finish.result);
  if (claim?.status === 'tiled' && !game.refusal) return TILEABLE[claim.onward ?? 'unknown'];
  if (claim?.status === 'unknown') return { title: 'I do not know', text: `${claim.reason} You may be right.` };
  const covered = game.position.reduce((sum, cells) => sum + cells.length, 0);
  return {
    title: `${counted(Math.max(Number(freeCells(game.board)) - covered - (game.board.statement.bare ?? 0), 0), 'cell')} to cover`,
    text: game.refusal || instructions,
    marks: [{ style: 'accent', cells: game.hinted }],
  };
}
