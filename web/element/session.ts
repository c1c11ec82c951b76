import type { Area, Board, TilingError } from '#wasm';
import { emptySheet, sharedEngine, whole } from '#wasm';
import type { Scene } from '../draw/scene.js';
import type { Sides, View } from '../draw/view.js';
import { CheckMode } from '../modes/check/check.js';
import { learnMode } from '../modes/learn/learn.js';
import type { Display, Host, Mode } from '../modes/mode.js';
import type { Game } from '../modes/play/game.js';
import { PlayMode } from '../modes/play/play.js';
import { watchMode } from '../modes/watch/watch.js';
import { Camera } from '../player/camera.js';
import { type Pace, Player } from '../player/player.js';
import { problemKey } from '../state/problem-text.js';
import { type Changes, flagText, type Settings, viewText } from '../state/settings.js';
import { type Solution, Solver } from '../state/solver.js';
import { type ErrorKey, Store } from '../state/store.js';

/** Errors that mean nothing in another mode. */
const MODE_OF_ERROR: Partial<Record<ErrorKey, Settings['mode']>> = {
  stage: 'learn',
  attempt: 'learn',
  check: 'check',
  file: 'check',
  play: 'play',
  position: 'play',
};

function sameSides(one: Sides, other: Sides): boolean {
  return one.rows === other.rows && one.cols === other.cols;
}

/** Everything that one board knows. It has no DOM: the element shows it, and feeds it input and time. */
export class Session implements Host {
  readonly store = new Store();
  readonly player = new Player();
  readonly camera = new Camera();
  readonly solver = new Solver(() => this.refresh());
  readonly modes = {
    watch: watchMode(this),
    learn: learnMode(this),
    check: new CheckMode(this),
    play: new PlayMode(this),
  };
  /** Called after every change. */
  readonly listeners = new Set<() => void>();
  display: Display = this.#blank();
  announcement = '';
  reducedMotion = false;
  prefersDark = false;
  /** Set when the reader asked to see something, until the board has been scrolled into view. */
  wantsSeeing = false;
  /** Set while it is on screen. A board out of sight does no work. */
  #active = false;
  /** What the last events told of. */
  #told: { board: Board; step: number; errors: TilingError[] } | undefined;

  /** Games on boards that were left, which go on when their board comes back. */
  readonly #games = new Map<string, Changes>();

  constructor(readonly emit: Host['emit']) {}

  #blank(): Display {
    return { sheet: emptySheet(this.store.board), fixedStep: 0, panel: () => '' };
  }

  get #mode(): Mode {
    return this.modes[this.store.settings.mode];
  }

  get #searching(): boolean {
    return (
      this.store.board.kind === 'custom' && this.display.sheet.board === this.store.board && !this.solver.search.result
    );
  }

  get step(): number {
    return this.display.fixedStep ?? this.player.step;
  }

  /** Undefined outside play mode, and on a board too large to play. */
  get game(): Game | undefined {
    return this.store.settings.mode === 'play' ? this.modes.play.table?.game : undefined;
  }

  get dark(): boolean {
    const { theme } = this.store.settings;
    return theme === 'auto' ? this.prefersDark : theme === 'dark';
  }

  get errors(): TilingError[] {
    const { errors, settings } = this.store;
    const fatal = errors.get('engine');
    if (fatal) return [fatal];
    return [...errors]
      .filter(([key]) => (MODE_OF_ERROR[key] ?? settings.mode) === settings.mode)
      .map(([, error]) => error);
  }

  get scene(): Scene {
    const { display, step } = this;
    const { palette, 'show-labels': showLabels } = this.store.settings;
    const overlay = display.overlay?.(step);
    return { sheet: display.sheet, step, arrival: this.player.arrival, palette, showLabels, marks: [], ...overlay };
  }

  /** The whole state, as the keys of a link. */
  get state(): Changes {
    const { playing, finished, step } = this.player;
    const waiting = this.#searching ? this.store.texts.step : undefined;
    const stopped = playing || finished || this.display.fixedStep !== undefined ? undefined : String(step);
    return { ...this.store.goodTexts(), step: waiting ?? stopped, autoplay: flagText(playing) };
  }

  get moving(): boolean {
    return this.#active && ((this.player.playing && !this.#searching) || this.player.arrival < 1 || this.camera.flying);
  }

  solution(): Solution {
    return this.solver.solutionOf(this.store.board, this.store.settings.order, this.#active);
  }

  setActive(active: boolean): void {
    this.#active = active;
    if (!active) this.solver.search.stop();
    this.refresh();
  }

  /** Ends all work in the background. */
  stop(): void {
    this.#mode.stop?.();
    this.setActive(false);
  }

  update(changes: Changes): void {
    const { store, player } = this;
    const before = { board: store.board, mode: this.#mode, stage: store.settings.stage };
    for (const key of ['labels', 'saved'] as const) store.errors.delete(key);
    const { position, hints, claimed } = store.texts;
    store.apply(changes);
    if (store.board !== before.board) {
      if (position || claimed !== undefined)
        this.#games.set(problemKey(before.board.problem), { position, hints, claimed });
      else this.#games.delete(problemKey(before.board.problem));
      this.#leave(before.board, changes);
    }
    if (this.#mode !== before.mode) before.mode.stop?.();
    if (this.#mode !== before.mode || store.settings.stage !== before.stage) {
      player.playing = false;
      player.seek(Infinity);
    }
    const { step, autoplay } = store.settings;
    const plays = autoplay && !this.reducedMotion;
    if ('step' in changes && !store.errors.has('step')) player.seek(step ?? (plays ? 0 : Infinity));
    else if ('autoplay' in changes && plays && player.finished) player.seek(0);
    if ('autoplay' in changes) player.playing = plays;
    if ('view' in changes) this.camera.fly();
    this.refresh(changes);
  }

  /** Drops what belonged to the previous board, unless it was given along with the new one. */
  #leave(previous: Board, changes: Changes): void {
    const { store, player } = this;
    const otherKind = previous.kind !== store.board.kind;
    const stale: Changes = {
      position: undefined,
      hints: undefined,
      claimed: undefined,
      ...this.#games.get(problemKey(store.board.problem)),
    };
    if (otherKind) stale.stage = undefined;
    store.apply(Object.fromEntries(Object.entries(stale).filter(([key]) => !(key in changes))));
    if (player.playing) {
      if (!sameSides(previous, store.board)) player.seek(0);
    } else if (otherKind || player.finished) {
      player.seek(Infinity);
    }
    if (!('step' in changes)) store.apply({ step: undefined });
  }

  /** `given` are the changes that led here, if any. */
  refresh(given: Changes = {}): void {
    const { store, player, camera } = this;
    this.display = store.derive('engine', () => sharedEngine() && this.#mode.display()) ?? this.#blank();
    const { sheet, fixedStep } = this.display;
    player.count = sheet.stepCount;
    if (fixedStep !== undefined || (player.finished && !this.#searching)) player.playing = false;
    if (given.step !== undefined && fixedStep === undefined && sheet.stepCount > 0 && !store.errors.has('step')) {
      store.attempt('step', () => whole('step', store.settings.step, 0, sheet.stepCount));
    }
    if (!sameSides(camera.board, sheet.board) && !('view' in given)) store.apply({ view: undefined });
    camera.board = sheet.board;
    camera.wanted = store.settings.view;
    if (this.#told && this.step !== this.#told.step) this.#stepped(this.#told.step);
    for (const listener of this.listeners) listener();
    this.#tell();
  }

  #stepped(from: number): void {
    const { step, camera, store } = this;
    this.player.arrival = step === from + 1 && !this.reducedMotion ? 0 : 1;
    const piece = store.settings.follow && step > 0 && this.display.sheet.boundsAt(step);
    if (piece && camera.zoomed && !camera.shows(piece)) this.#flyTo(camera.centredOn(piece));
  }

  #tell(): void {
    const { step, errors } = this;
    const { board } = this.store;
    const told = this.#told ?? { board, step, errors: [] };
    this.#told = { board, step, errors };
    if (board !== told.board) this.emit('tiling-change', { problem: structuredClone(board.problem) });
    if (step !== told.step) this.emit('tiling-step', { step });
    for (const error of errors) if (!told.errors.includes(error)) this.emit('tiling-error', { error });
  }

  advance(seconds: number): void {
    const { settings } = this.store;
    const { playing } = this.player;
    const byLevel = settings.order === 'level' && this.display.sheet.selfSimilar;
    const pace: Pace = settings.follow && this.camera.zoomed ? 'walk' : byLevel ? 'by-level' : 'even';
    if (!this.#searching) this.player.advance(seconds, settings.speed, pace);
    else this.player.arrival = 1;
    this.camera.advance(seconds);
    if (playing) this.refresh();
  }

  play(): void {
    this.store.errors.delete('step');
    this.player.play();
    this.refresh();
  }

  pause(): void {
    this.player.playing = false;
    this.refresh();
  }

  goTo(step: number): void {
    this.store.apply({ step: undefined });
    this.player.playing = false;
    this.player.seek(Math.min(step, this.player.count));
    const caption = this.display.caption?.(this.player.step);
    this.announce(caption ? `${caption.title}. ${caption.text}` : `Step ${this.player.step}.`);
  }

  #flyTo(view: View): void {
    const from = this.camera.view;
    this.store.apply({ view: viewText(view) });
    this.camera.wanted = this.store.settings.view;
    this.camera.fly(this.reducedMotion ? undefined : from);
  }

  moveCamera(view: View): void {
    this.#flyTo(view);
    this.refresh();
  }

  lookAt(area: Area): void {
    this.wantsSeeing = true;
    this.moveCamera(this.camera.closeTo(area));
  }

  announce(text: string): void {
    // A live region is silent unless its text changes.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.refresh();
  }
}
