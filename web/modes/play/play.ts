import { html } from 'lit/html.js';
import type { Board } from '#wasm';
import { emptySheet, KINDS, TilingError } from '#wasm';
import { problemTexts, sameProblem } from '../../state/problem-text.js';
import type { Display, Host, Markup, Mode } from '../mode.js';
import { button, disclosure } from '../parts/controls.js';
import { problemSelect } from '../parts/piece-editor.js';
import { hasFullControls, kindSelect, problemFields } from '../parts/problem-form.js';
import { CHALLENGES } from './challenges.js';
import { Table } from './table.js';

function refuseUnplayable({ kind, rows, cols }: Board): void {
  const most = KINDS[kind].maxPlaySide;
  if (Math.max(rows, cols) > most) {
    throw new TilingError(
      'too-large',
      `This board is ${rows} × ${cols}. One to tile by hand can be at most ${most} × ${most}.`,
    );
  }
}

export class PlayMode implements Mode {
  readonly #host: Host;
  #table: Table | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** Undefined if the board is too large. */
  get table(): Table | undefined {
    const { store } = this.#host;
    if (!this.#table?.isFor(store.board)) {
      this.stop();
      this.#table = store.derive('play', () => {
        refuseUnplayable(store.board);
        return new Table(this.#host, store.board, 'position');
      });
    }
    return this.#table;
  }

  #wayOut(): Markup {
    const host = this.#host;
    const shrink = (): void => host.update(problemTexts(KINDS[host.store.board.kind].example));
    return hasFullControls(host)
      ? html`<div class="row">${button('Use a smaller board', shrink, { primary: true })}</div>`
      : '';
  }

  #endings(table: Table): Markup {
    const host = this.#host;
    const { game } = table;
    const at = CHALLENGES.findIndex(([, problem]) => sameProblem(problem, game.board.problem));
    const next = game.won && hasFullControls(host) ? CHALLENGES[at + 1]?.[1] : undefined;
    const onwards =
      next &&
      button(at < 0 ? 'Try a challenge' : 'Next challenge', () => host.update(problemTexts(next)), { primary: true });
    const claim = (): void => {
      game.claimImpossible(table.sayAdvice);
      host.refresh();
    };
    return html`<div class="row">
      ${onwards ?? button('It cannot be tiled', claim, { disabled: game.won })}
      ${button('Clear', () => game.moveTo([], 'The board is empty.'), { disabled: game.position.length === 0 })}
    </div>`;
  }

  display(): Display {
    const host = this.#host;
    const { table } = this;
    const shown: Display = table?.display() ?? {
      sheet: emptySheet(host.store.board),
      fixedStep: 0,
      panel: () => this.#wayOut(),
    };
    const panel = (step: number): Markup => {
      const game = html`${shown.panel(step)}${table && this.#endings(table)}`;
      if (!hasFullControls(host)) return game;
      return html`<div class="kind">${problemSelect(host, 'Challenge', CHALLENGES, 'Tile it by hand')}</div>
        ${game}
        <div class="options">${disclosure('Change the board', [kindSelect(host), problemFields(host)])}</div>`;
    };
    return { ...shown, panel };
  }

  stop(): void {
    this.#table?.game.stop();
  }
}
