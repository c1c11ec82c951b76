import type { Area, Cell, Sheet } from '#wasm';
import type { Scene } from '../draw/scene.js';
import type { Player } from '../player/player.js';
import type { Changes } from '../state/settings.js';
import type { Solution, Solver } from '../state/solver.js';
import type { Store } from '../state/store.js';

/** What a mode may ask of the element. */
export interface Host {
  readonly store: Store;
  readonly player: Player;
  readonly solver: Solver;
  /** Our tiling of the store's board. */
  solution(): Solution;
  update(changes: Changes): void;
  /** Shows a change that is not in the store. */
  refresh(): void;
  /** Pauses at a step, and says it to a screen reader. */
  goTo(step: number): void;
  /** Zooms to an area. */
  lookAt(area: Area): void;
  announce(text: string): void;
  emit(type: string, detail: object): void;
}

/** What pointing at the board does. A click, a tap and Enter are each a press and then a release. */
export interface Tool {
  /** Says what a click or Enter does. */
  help: string;
  /** Lists its other keys. */
  keys?: string;
  /** Whether a drag from here is the tool's even where it would otherwise scroll or pan. */
  grabs?(cell: Cell): boolean;
  /** A click that may be meant only to read a cell or to wake the wheel does not reach it. */
  wary?: boolean;
  /** It is told of every cell that a drag crosses, a finger's too. */
  paints?: boolean;
  hover?(cell: Cell | undefined): void;
  press(cell: Cell): void;
  drag?(cell: Cell, crossed: Cell[]): void;
  /** The cell is undefined if the gesture was abandoned. */
  release?(cell: Cell | undefined): void;
  /** The secondary button. */
  turn?(): void;
  /** What the preview shows, for a screen reader. */
  describe?(cell: Cell): string;
  /** True if it used the key. */
  key?(event: KeyboardEvent): boolean;
}

export interface Caption {
  title: string;
  text: string;
}

/** Anything that Lit can render. */
export type Markup = unknown;

/** What a mode shows now. It is asked again after every change, so it must be cheap. */
export interface Display {
  sheet: Sheet;
  /** Set for a still picture, which has no transport. */
  fixedStep?: number;
  overlay?(step: number): Partial<Pick<Scene, 'marks' | 'spotlight' | 'palette'>>;
  /** A result that is told even when there is no panel. */
  summary?: Caption;
  caption?(step: number): Caption;
  panel(step: number): Markup;
  /** Stands in for the keys on a touch screen, when there is no panel. */
  touchControls?(): Markup;
  tool?: Tool;
  /** True if it used the key. */
  key?(event: KeyboardEvent): boolean;
}

export interface Mode {
  display(): Display;
  /** Stops any work in the background. */
  stop?(): void;
}
