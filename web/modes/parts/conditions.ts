import { createRef, ref } from 'lit/directives/ref.js';
import { html } from 'lit/html.js';
import type { Problem } from '#wasm';
import { readProblem } from '#wasm';
import { type Action, editBoard } from '../../state/actions.js';
import type { Host, Markup } from '../mode.js';
import { button, disclosure, errorBeside, field, numberInput } from './controls.js';
import { counted } from './words.js';

const PASTED = 'The board';

function amend(name: string, fields: object): Action {
  return (work) => editBoard(name, { ...work.board.problem, ...fields } as Problem)(work);
}

function pasted(board: string): Action {
  return (work) => {
    const { problem } = readProblem({ kind: 'custom', board, pieces: work.board.pieces });
    return editBoard('paste a board', problem)(work);
  };
}

export function pasteField(host: Host): Markup {
  const box = createRef<HTMLTextAreaElement>();
  const use = (): boolean => host.dispatch(pasted(box.value?.value ?? ''), PASTED);
  return disclosure(
    'Paste a board',
    html`<textarea ${ref(box)} aria-label="Board as text" rows="5" wrap="off" spellcheck="false" autocapitalize="off"
        placeholder=${'.##.\n####\n.##.'}></textarea>
      <div class="row">${button('Use this board', use)}<span class="quiet"># is a cell, . a hole</span></div>
      ${errorBeside(host, PASTED)}`,
  );
}

export function bareField(host: Host): Markup {
  const { rows, cols, statement } = host.store.board;
  const action = (bare: number): Action => amend('change the bare cells', { bare: bare || undefined });
  return field(
    'Bare',
    numberInput(host, { name: 'Bare cells', value: statement.bare, min: 0, max: rows * cols, blank: '0', action }),
    html`<span class="quiet">cells may stay uncovered</span>`,
  );
}

/** Pieces that came with the problem, from a link or a program. */
export function placedField(host: Host): Markup {
  const { length } = host.store.board.statement.placed;
  const lift = (): boolean => host.dispatch(amend('take off the given pieces', { placed: undefined }));
  return length === 0 ? '' : field('Given', counted(length, 'piece'), button('Take off', lift));
}
