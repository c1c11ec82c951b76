import type { Cell } from '#wasm';
import { areaAround } from '#wasm';
import { shiftFor } from '../draw/paint.js';
import { clamp } from '../draw/view.js';
import { describeCell } from './describe.js';
import { goToPillar, showAll, zoomBy } from './navigation.js';
import type { Session } from './session.js';

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SHIFTED_STRIDE = 8;

/** A cursor on the board, which does all that a pointer can. */
export class Keyboard {
  #cursor: Cell | undefined;
  #shown = false;
  readonly #session: Session;

  constructor(canvas: HTMLCanvasElement, session: Session) {
    this.#session = session;
    canvas.addEventListener('focus', () => canvas.matches(':focus-visible') && this.#moveTo(this.#cell()));
    for (const type of ['blur', 'pointerdown']) canvas.addEventListener(type, () => this.#hide(type === 'blur'));
    canvas.addEventListener('keydown', (event) => {
      if (event.altKey || !this.#press(event)) return;
      event.preventDefault();
      // A slide deck around the board would turn its page on the same keys.
      event.stopPropagation();
    });
  }

  /** Undefined unless the keyboard is in use. */
  get cursor(): Cell | undefined {
    return this.#shown ? this.#cell() : undefined;
  }

  /** It starts on the pillar, and comes along when the camera has moved away. */
  #cell(): Cell {
    const { camera, display } = this.#session;
    const { rows, cols, holes } = display.sheet.board;
    const [row, col] = this.#cursor ?? (holes.length === 1 ? holes[0] : undefined) ?? [1, 1];
    const cell: Cell = [clamp(row, 1, rows), clamp(col, 1, cols)];
    return camera.shows(areaAround([cell])) ? cell : [Math.ceil(camera.target.row), Math.ceil(camera.target.col)];
  }

  #hide(endsPreview: boolean): void {
    if (!this.#shown) return;
    this.#shown = false;
    if (endsPreview) this.#session.display.tool?.hover?.(undefined);
    this.#session.refresh();
  }

  #moveTo(cell: Cell): void {
    const session = this.#session;
    const { camera, display } = session;
    this.#cursor = cell;
    this.#shown = true;
    if (!camera.shows(areaAround([cell]))) session.moveCamera(camera.centredOn(areaAround([cell])));
    display.tool?.hover?.(cell);
    session.announce(`${describeCell(session, cell)}. ${display.tool?.describe?.(cell) ?? ''}`);
  }

  /** From afar, the cursor moves by the coarse cells that are in sight. */
  #step([down, right]: Cell, far: boolean): void {
    const { camera, display } = this.#session;
    const stride = 2 ** shiftFor(display.sheet, camera.projection.scale) * (far ? SHIFTED_STRIDE : 1);
    const [row, col] = this.#cell();
    this.#moveTo([clamp(row + down * stride, 1, camera.board.rows), clamp(col + right * stride, 1, camera.board.cols)]);
  }

  #zoom(direction: 1 | -1): void {
    const { camera } = this.#session;
    const around = this.cursor && areaAround([this.cursor]);
    zoomBy(this.#session, direction);
    if (around && !camera.shows(around)) this.#session.moveCamera(camera.centredOn(around));
  }

  #press(event: KeyboardEvent): boolean {
    const session = this.#session;
    const { tool, fixedStep, sheet } = session.display;
    if (tool?.key?.(event)) return true;
    if (event.ctrlKey || event.metaKey) return false;
    const act = (): void => {
      const cell = this.#cell();
      this.#moveTo(cell);
      tool?.press(cell);
      tool?.release?.(cell);
    };
    const home = (): void => {
      goToPillar(session);
      this.#moveTo(sheet.board.holes[0] ?? [1, 1]);
    };
    const actions: Record<string, (() => void) | false> = {
      Enter: act,
      ' ': act,
      '+': () => this.#zoom(1),
      '=': () => this.#zoom(1),
      '-': () => this.#zoom(-1),
      '0': () => showAll(session),
      Home: home,
      ',': fixedStep === undefined && (() => session.goTo(session.step - 1)),
      '.': fixedStep === undefined && (() => session.goTo(session.step + 1)),
    };
    const arrow = ARROWS[event.key];
    const action = arrow ? () => this.#step(arrow, event.shiftKey) : actions[event.key];
    if (action) action();
    return Boolean(action);
  }
}
