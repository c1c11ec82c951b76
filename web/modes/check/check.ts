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
import { memo } from '../../state/memo.js';
import { type Changes, draftOf } from '../../state/settings.js';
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
  #chosen = -1;
  /** What examples have replaced, latest last. */
  readonly setAside: Changes[] = [];
  readonly #inspect: (...key: unknown[]) => Inspection | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.#inspect = memo((..._key: unknown[]) => {
      const { settings } = host.store;
      return host.store.attempt('check', () => {
        const input = this.#input();
        return input.trim()
          ? inspectText(
              formatOf(formatName(host), settings),
              input,
              settings.output ?? '',
              Math.min(settings.case ?? 0, 2 ** 30),
            )
          : undefined;
      });
    });
  }

  /** Until something is typed, the input is the board that the reader was looking at. */
  #input(): string {
    const { board, settings } = this.#host.store;
    const name = formatName(this.#host);
    const suits = board.rows <= LARGEST_FLOOR_AS_TEXT && judgesFor(board).some((judge) => judge.name === name);
    return settings.input ?? (suits ? inputText(formatOf(name, settings), [board]) : '');
  }

  #change(changes: Changes): void {
    this.#chosen = -1;
    this.#host.player.seek(Infinity);
    this.#host.update({ case: undefined, ...changes });
  }

  #load({ format, input, output }: Example): void {
    const { texts } = this.#host.store;
    const isExample = EXAMPLES.some((example) => example.input === texts.input && example.output() === texts.output);
    if (!isExample && (texts.input || texts.output)) this.setAside.push(draftOf(texts));
    this.#change(draftOf({ format, input, output: output() }));
  }

  #choose(fault: Fault, index: number): void {
    this.#chosen = index;
    this.#host.player.seek(Infinity);
    this.#host.update({ case: fault.case?.toString() });
    if (fault.cells.length > 0) this.#host.lookAt(areaAround(fault.cells));
  }

  #editor(input: string): Markup {
    const host = this.#host;
    const box = (key: TextKey, title: string, text: string): Markup =>
      // Once there is an answer, it keeps its question, whatever happens in the other modes.
      textBox(host, key, title, text, (next) =>
        this.#change({ format: formatName(host), input: host.store.settings.input ?? input, [key]: next }),
      );
    const restore = (): void => this.#change(this.setAside.pop() ?? {});
    return html`<div class="stack">
      ${formatFields(host)}${box('input', 'Input', input)}${box('output', 'Your program’s output', host.store.settings.output ?? '')}
      <div class="row examples" role="group" aria-label="Examples">
        <span class="name">Examples</span>${EXAMPLES.map((example) => button(example.title, () => this.#load(example)))}
        ${this.setAside.length > 0 ? button('Back to my text', restore, { primary: true }) : ''}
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
    const cases = numberInput('Case', String(shown?.number), { min: 1, max: caseCount }, (text) =>
      this.#change({ case: text }),
    );
    const choose = (i: number): void => this.#choose(verdict.faults[i] as Fault, i);
    return html`${verdictList(verdict, this.#host.store.settings.output ?? '', this.#chosen, choose)}
      ${caseCount > 1 ? field('Case', cases, html`<span class="quiet">of ${figure(caseCount)}</span>`) : ''}`;
  }

  display(): Display {
    const host = this.#host;
    const { board, settings } = host.store;
    const { format, base, size, hole, input, output } = settings;
    const inspection = this.#inspect(board, format, base, size, hole, input, output, settings.case);
    if (!inspection && !host.store.errors.has('check')) this.#sheet = undefined;
    this.#sheet = inspection?.shown?.sheet ?? this.#sheet ?? emptySheet(board);
    const sheet = this.#sheet;
    const answered = Boolean(output?.trim());
    const faults = answered ? (inspection?.shown?.faults ?? []) : [];
    const chosen = inspection?.verdict.faults[this.#chosen];
    const inputShown = input ?? (inspection ? this.#input() : '');
    return {
      sheet,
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
