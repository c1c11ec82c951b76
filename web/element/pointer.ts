import type { Cell } from '#wasm';
import { sameCell } from '#wasm';
import { clamp } from '../draw/view.js';
import type { Tool } from '../modes/mode.js';
import type { Session } from './session.js';

/** A press that moves less than this, in pixels, is a click. */
const CLICK_SLOP = 6;

/** Turns mouse, pen and touch on the canvas into the presses and drags of the mode's tool. */
export class Pointer {
  /** The cell under the pointer. */
  cell: Cell | undefined;
  /** `tool` is set if the tool has the drag; otherwise the gesture may still turn out to be a click. */
  #gesture: { x: number; y: number; tool?: Tool } | undefined;
  readonly #canvas: HTMLCanvasElement;
  readonly #session: Session;

  constructor(canvas: HTMLCanvasElement, session: Session) {
    this.#canvas = canvas;
    this.#session = session;
    canvas.addEventListener('pointerdown', (event) => this.#down(event));
    canvas.addEventListener('pointermove', (event) => this.#move(event));
    canvas.addEventListener('pointerup', (event) => this.#up(event));
    canvas.addEventListener('pointercancel', () => this.#abandon());
    canvas.addEventListener('pointerleave', ({ pointerType }) => {
      // A finger has no hover, so what it touched stays in the readout.
      if (pointerType === 'touch') session.display.tool?.hover?.(undefined);
      else this.#hover(undefined);
    });
    canvas.addEventListener('touchstart', (event) => this.dragsTool && event.cancelable && event.preventDefault(), {
      passive: false,
    });
    canvas.addEventListener('contextmenu', (event) => {
      if (!session.display.tool?.turn) return;
      event.preventDefault();
      session.display.tool.turn();
    });
  }

  get dragsTool(): boolean {
    return this.#gesture?.tool !== undefined;
  }

  /** `nearest` is on the board even when the pointer is not. */
  #locate({ clientX, clientY }: PointerEvent): { cell?: Cell; nearest: Cell } {
    const { camera } = this.#session;
    // A slide may be scaled by a CSS transform, which only the bounding box shows.
    const box = this.#canvas.getBoundingClientRect();
    const [row, col] = camera.cellAt(
      ((clientX - box.left) / box.width) * camera.viewport.width,
      ((clientY - box.top) / box.height) * camera.viewport.height,
    );
    const nearest: Cell = [clamp(row, 1, camera.board.rows), clamp(col, 1, camera.board.cols)];
    return { cell: nearest[0] === row && nearest[1] === col ? nearest : undefined, nearest };
  }

  #hover(cell: Cell | undefined): void {
    if (sameCell(cell, this.cell)) return;
    this.cell = cell;
    this.#session.display.tool?.hover?.(cell);
    this.#session.refresh();
  }

  #down(event: PointerEvent): void {
    this.#abandon();
    const { cell } = this.#locate(event);
    if (!event.isPrimary || event.button !== 0 || !cell) return;
    this.#hover(cell);
    const { tool } = this.#session.display;
    const drags = tool?.grabs?.(cell) || (event.pointerType !== 'touch' && !this.#session.camera.zoomed);
    this.#gesture = { x: event.clientX, y: event.clientY, tool: drags ? tool : undefined };
    if (!drags) return;
    if (event.isTrusted) this.#canvas.setPointerCapture(event.pointerId);
    tool?.press(cell);
  }

  #move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const gesture = this.#gesture;
    const { cell, nearest } = this.#locate(event);
    const moved = !sameCell(cell, this.cell);
    this.#hover(cell);
    if (gesture?.tool) {
      if (moved || !cell) gesture.tool.drag?.(nearest);
    } else if (gesture && Math.hypot(event.clientX - gesture.x, event.clientY - gesture.y) > CLICK_SLOP) {
      this.#gesture = undefined;
    }
  }

  #up(event: PointerEvent): void {
    const gesture = this.#gesture;
    if (!gesture) return;
    this.#gesture = undefined;
    const { cell } = this.#locate(event);
    const tool = gesture.tool ?? this.#session.display.tool;
    if (!gesture.tool && cell) tool?.press(cell);
    tool?.release?.(cell);
  }

  #abandon(): void {
    this.#gesture?.tool?.release?.(undefined);
    this.#gesture = undefined;
  }
}
