import { computed, signal } from '@preact/signals-core';
import { html } from 'lit/html.js';
import type { Fault } from '#wasm';
import {
  areaAround,
  emptySheet,
  HEADLINES,
  type Inspection,
  inputText,
  inspectText,
  LARGEST_FLOOR_AS_TEXT,
  pieceAt,
  type Sheet,
} from '#wasm';
import type { Mark } from '../../draw/scene.js';
import { inTurn, replace, seek, set, undo } from '../../state/actions.js';
import { attempt } from '../../state/attempt.js';
import { type Changes, draftOf } from '../../state/settings.js';
import { isWork } from '../../state/topics.js';
import type { Display, Host, Markup, Mode } from '../mode.js';
import { captionBlock, stepTitle } from '../parts/caption.js';
import { button, field, numberInput } from '../parts/controls.js';
import { displayOptions } from '../parts/display-options.js';
import { capitalised, figure } from '../parts/words.js';
import { EXAMPLES, type Example } from './examples.js';
import { formatFields, formatName, formatOf, judgesFor } from './format-fields.js';
import { type TextKey, textBox } from './text-box.js';
import { verdictList } from './verdict-list.js';

/** Judges a pasted answer, and draws it. */
export class CheckMode implements Mode {
  readonly #host: Host;
  /** The last answer that could be drawn stays while the input is being retyped. */
  #sheet: Sheet | undefined;
  readonly #inspection = computed(() =>
    attempt(() => {
      const { settings } = this.#host.store;
      const input = this.#input();
      if (!input.trim()) return undefined;
      const format = formatOf(formatName(this.#host), settings);
      return inspectText(format, input, settings.output ?? '', Math.min(settings.case ?? 0, 2 ** 30));
    }),
  );
  /** The fault that was chosen. It means nothing for another answer. */
  readonly #choice = signal<{ index: number; input?: string; output?: string }>();

  constructor(host: Host) {
    this.#host = host;
  }

  get #chosen(): number {
    const { input, output } = this.#host.store.settings;
    const choice = this.#choice.value;
    return choice && choice.input === input && choice.output === output ? choice.index : -1;
  }

  /** Until something is typed, the input is the board that the reader was looking at. */
  #input(): string {
    const { board, settings } = this.#host.store;
    const name = formatName(this.#host);
    const suits = board.rows <= LARGEST_FLOOR_AS_TEXT && judgesFor(board).some((judge) => judge.name === name);
    return settings.input ?? (suits ? inputText(formatOf(name, settings), [board]) : '');
  }

  get #showsExample(): boolean {
    const { input, output } = this.#host.store.settings;
    return EXAMPLES.some((example) => example.input === input && example.output() === output);
  }

  #change(changes: Changes, undoName?: string): void {
    const texts = { case: undefined, ...changes };
    this.#host.dispatch(inTurn(undoName ? replace(undoName, texts) : set(texts), seek(Infinity)));
  }

  /** One example after another is undone at once. */
  #load({ format, input, output }: Example): void {
    this.#change(draftOf({ format, input, output: output() }), this.#showsExample ? undefined : 'an example');
  }

  #choose(fault: Fault, index: number): void {
    const { input, output } = this.#host.store.settings;
    this.#choice.value = { index, input, output };
    this.#change({ case: fault.case?.toString() });
    if (fault.cells.length > 0) this.#host.lookAt(areaAround(fault.cells));
  }

  #editor(input: string): Markup {
    const host = this.#host;
    const box = (key: TextKey, title: string, text: string): Markup =>
      // Once there is an answer, it keeps its question, whatever happens in the other modes.
      textBox(host, key, title, text, (next, undoName) =>
        this.#change({ format: formatName(host), input: host.store.settings.input ?? input, [key]: next }, undoName),
      );
    const last = host.store.track('answer').past.at(-1);
    const setAside = last && !last.offered && isWork('answer', last.texts) && this.#showsExample;
    const restore = (): boolean => host.dispatch(undo('answer'));
    return html`<div class="stack">
      ${formatFields(host)}${box('input', 'Input', input)}${box('output', 'Your program’s output', host.store.settings.output ?? '')}
      <div class="row examples" role="group" aria-label="Examples">
        <span class="name">Examples</span>${EXAMPLES.map((example) => button(example.title, () => this.#load(example)))}
        ${setAside ? button('Back to my text', restore, { primary: true }) : ''}
      </div>
    </div>`;
  }

  #result(inspection: Inspection | undefined, answered: boolean): Markup {
    if (!inspection || !answered)
      return captionBlock({
        title: 'Is your answer right?',
        text: 'Give the input and what your program printed. Any valid tiling passes, and a wrong one is drawn with its faults.',
      });
    const { verdict, caseCount, shown } = inspection;
    const cases = numberInput(this.#host, {
      name: 'Case',
      value: shown?.number,
      min: 1,
      max: caseCount,
      action: (number) => inTurn(set({ case: String(number) }), seek(Infinity)),
    });
    const choose = (i: number): void => this.#choose(verdict.faults[i] as Fault, i);
    return html`${verdictList(verdict, this.#host.store.settings.output ?? '', this.#chosen, choose)}
      ${caseCount > 1 ? field('Case', cases, html`<span class="quiet">of ${figure(caseCount)}</span>`) : ''}`;
  }

  display(): Display {
    const host = this.#host;
    const { board, settings } = host.store;
    const { input, output } = settings;
    const { value: inspection, error } = this.#inspection.value;
    if (!inspection && !error) this.#sheet = undefined;
    this.#sheet = inspection?.shown?.sheet ?? this.#sheet ?? emptySheet(board);
    const sheet = this.#sheet;
    const answered = Boolean(output?.trim());
    const faults = answered ? (inspection?.shown?.faults ?? []) : [];
    const chosen = inspection?.verdict.faults[this.#chosen];
    const inputShown = input ?? (inspection ? this.#input() : '');
    return {
      sheet,
      undoes: 'answer',
      troubles: error && [{ error }],
      summary:
        answered && inspection
          ? { title: HEADLINES[inspection.verdict.status], text: capitalised(faults[0]?.message ?? '') }
          : undefined,
      overlay(step) {
        // In a replay, a fault shows once a piece has reached it.
        const reached = ({ cells }: Fault): boolean =>
          step === sheet.stepCount ||
          cells.slice(0, 8).some((cell) => (pieceAt(sheet, cell)?.step ?? Infinity) <= step);
        const fades = (fault: Fault): boolean => chosen !== undefined && fault.message !== chosen.message;
        return {
          marks: faults
            .filter(reached)
            .map((fault): Mark => ({ style: fades(fault) ? 'misfit' : 'fault', cells: fault.cells })),
        };
      },
      caption: (step) => ({
        title: stepTitle(step, sheet.stepCount),
        text: 'Your answer, in the order of its labels.',
      }),
      panel: () => html`${this.#editor(inputShown)}${this.#result(inspection, answered)}${displayOptions(host, sheet)}`,
    };
  }
}
