import { html } from 'lit/html.js';
import { KINDS } from '#wasm';
import type { Markup } from '../mode.js';
import { button, disclosure, taskProgress } from '../parts/controls.js';
import { totalOf } from '../parts/words.js';
import type { Table } from './table.js';

/** Solving and counting with the learner's pieces left where they are. */
export function onwardControls({ game, sayAdvice }: Table): Markup {
  const { ways } = game;
  return disclosure(
    'From this position',
    html`<div class="row">
        ${button('Solve', () => game.solve(sayAdvice), { disabled: game.won })}
        ${KINDS[game.board.kind].countable ? button('Count', () => game.count()) : ''}
        <span class="total" role="status">${totalOf(ways.result, 'tiling')}</span>
      </div>
      ${taskProgress('Searching', game.finish)}${taskProgress('Counting', ways)}`,
  );
}
