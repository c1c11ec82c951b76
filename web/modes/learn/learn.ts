import { html } from 'lit/html.js';
import type { KindName } from '#wasm';
import { oneOf } from '#wasm';
import type { Display, Host, Markup, Mode } from '../mode.js';
import { button, disclosure } from '../parts/controls.js';
import { hasFullControls, kindSelect, problemFields } from '../parts/problem-form.js';
import { GOLOMB_LESSON } from './golomb-lesson.js';
import { CUSTOM_LESSON, SASHIGANE_LESSON, TETROMINO_LESSON, TROMINO_LESSON } from './other-lessons.js';
import type { Stage } from './stage.js';

const LESSONS: Record<KindName, Stage[]> = {
  golomb: GOLOMB_LESSON,
  sashigane: SASHIGANE_LESSON,
  tetromino: TETROMINO_LESSON,
  tromino: TROMINO_LESSON,
  custom: CUSTOM_LESSON,
};

function stageText(host: Host, lesson: Stage[], at: number): Markup {
  const stage = lesson[at] as Stage;
  const open = (index: number): void => {
    const { id, title, opensAt } = lesson[index] as Stage;
    host.update({ stage: id });
    host.player.seek(opensAt ?? Infinity);
    host.announce(`Stage ${index + 1} of ${lesson.length}: ${title}`);
  };
  const next = button('Continue', () => open(at + 1), { primary: true, disabled: at + 1 === lesson.length });
  return html`<div class="row stages" role="group" aria-label="Stages">
    ${lesson.map(({ title }, i) => button(`Stage ${i + 1}: ${title}`, () => open(i), { icon: String(i + 1), pressed: i === at }))}
  </div>
  <div class="lesson">
    <div class="row"><h2>${stage.title}</h2>${next}</div>
    ${stage.text(host.store.board)}
  </div>`;
}

function boardChooser(host: Host, { ownBoard }: Stage): Markup {
  if (!hasFullControls(host)) return '';
  const chooser = ownBoard
    ? disclosure('Change the board', [kindSelect(host), problemFields(host)])
    : disclosure('Another problem', kindSelect(host));
  return html`<div class="options">${chooser}</div>`;
}

export function learnMode(host: Host): Mode {
  let running: { stage: Stage; mode: Mode } | undefined;
  return {
    display(): Display {
      const { store } = host;
      const lesson = LESSONS[store.board.kind];
      const ids = lesson.map(({ id }) => id);
      const at = store.derive('stage', () => ids.indexOf(oneOf('stage', store.settings.stage ?? ids[0], ids))) ?? 0;
      const stage = lesson[at] as Stage;
      if (running?.stage !== stage) {
        running?.mode.stop?.();
        running = { stage, mode: stage.start(host) };
      }
      const shown = running.mode.display();
      return {
        ...shown,
        panel: (step) => html`${stageText(host, lesson, at)}
          ${shown.panel(step)}
          ${boardChooser(host, stage)}`,
      };
    },
    stop(): void {
      running?.mode.stop?.();
      host.solver.stop();
    },
  };
}
