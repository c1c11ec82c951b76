import { signal } from '@preact/signals-core';
import { html } from 'lit/html.js';
import { emptySheet, type GradingReport, TilingError } from '#wasm';
import type { Display, Host, Mode } from '../mode.js';
import { button } from '../parts/controls.js';
import { KIT } from './kit.js';
import { loadWorkbench } from './loader.js';
import type { Workbench } from './workbench.js';

const MISSING =
  'The editor could not be loaded. Check the connection. Code needs the folder dist/site/python beside the script, or its address in the attribute “python”, and a policy that allows scripts from there.';

/** All of Code that is there before it is opened: it fetches the workbench, and then stands in for it. */
export class CodeMode implements Mode {
  readonly #host: Host;
  readonly #workbench = signal<Workbench | 'missing'>();
  #loading: Promise<Workbench | undefined> | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  #load(): Promise<Workbench | undefined> {
    this.#loading ??= loadWorkbench(this.#host.store.settings.python).then((open) => {
      const workbench = open?.(this.#host, KIT);
      this.#workbench.value = workbench ?? 'missing';
      return workbench;
    });
    return this.#loading;
  }

  #retry(): Promise<Workbench | undefined> {
    if (this.#workbench.peek() === 'missing') this.#workbench.value = this.#loading = undefined;
    return this.#load();
  }

  get #ready(): Workbench | undefined {
    const workbench = this.#workbench.value;
    return workbench === 'missing' ? undefined : workbench;
  }

  /** Whether the reader left for Learn by a hint. */
  get away(): boolean {
    return this.#ready?.away ?? false;
  }

  async run(): Promise<GradingReport> {
    if (this.#host.store.settings.mode !== 'code') throw new TilingError('bad-argument', 'run() needs mode="code"');
    const workbench = await this.#retry();
    if (!workbench) throw new TilingError('no-python', MISSING);
    return workbench.run().catch((error) => {
      throw error.name === 'AbortError' ? error : new TilingError(error.code ?? 'no-python', error.message);
    });
  }

  display(): Display {
    if (this.#ready) return this.#ready.display();
    void this.#load();
    const panel = this.#workbench.value
      ? html`<p class="error" role="alert">${MISSING}</p><div class="row">${button('Try again', () => this.#retry())}</div>`
      : html`<progress aria-label="Loading the editor"></progress>`;
    return { sheet: emptySheet(this.#host.store.board), fixedStep: 0, panel: () => panel };
  }

  stop(): void {
    this.#ready?.stop();
  }
}
