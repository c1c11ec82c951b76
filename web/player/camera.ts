import type { Area, Cell } from '#wasm';
import {
  clamp,
  confined,
  fitScale,
  fitted,
  type Projection,
  project,
  type Sides,
  type View,
  type Viewport,
} from '../draw/view.js';

/** How large a cell is shown when the camera goes to look at something small, in CSS pixels. */
const CLOSE_CELL = 64;

/** What part of the board is in sight, and the flight from one view to the next. */
export class Camera {
  board: Sides = { rows: 1, cols: 1 };
  viewport: Viewport = { width: 480, height: 480 };
  /** Undefined when the whole board is shown. */
  wanted: View | undefined;
  #flight: { from: View; seconds: number; elapsed: number } | undefined;

  get target(): View {
    return confined(this.wanted ?? fitted(this.board), this.board, this.viewport);
  }

  get zoomed(): boolean {
    return this.target.zoom > 1;
  }

  get flying(): boolean {
    return this.#flight !== undefined;
  }

  get view(): View {
    const to = this.target;
    if (!this.#flight) return to;
    const { from, seconds, elapsed } = this.#flight;
    const eased = (1 - Math.cos((Math.PI * elapsed) / seconds)) / 2;
    const zoom = from.zoom * (to.zoom / from.zoom) ** eased;
    // Moving in step with the width in sight keeps the goal on screen all the way in.
    const zooms = Math.abs(Math.log2(to.zoom / from.zoom)) > 0.01;
    const left = zooms ? (1 / zoom - 1 / to.zoom) / (1 / from.zoom - 1 / to.zoom) : 1 - eased;
    return { row: to.row + (from.row - to.row) * left, col: to.col + (from.col - to.col) * left, zoom };
  }

  get projection(): Projection {
    return project(this.view, this.board, this.viewport);
  }

  /** Glides from `from` to the target, or with no argument jumps there. */
  fly(from?: View): void {
    const seconds = from ? clamp(Math.abs(Math.log2(this.target.zoom / from.zoom)) / 8, 0.25, 2.5) : 0;
    this.#flight = from && { from, seconds, elapsed: 0 };
  }

  advance(seconds: number): void {
    if (!this.#flight) return;
    this.#flight.elapsed += seconds;
    if (this.#flight.elapsed >= this.#flight.seconds) this.fly();
  }

  /** The cell under a point of the viewport. It may be off the board. */
  cellAt(x: number, y: number): Cell {
    const { scale, dx, dy } = this.projection;
    return [Math.floor((y - dy) / scale) + 1, Math.floor((x - dx) / scale) + 1];
  }

  shows({ top, left, rows, cols }: Area): boolean {
    const { scale, dx, dy } = project(this.target, this.board, this.viewport);
    const inside = (start: number, length: number, offset: number, pixels: number): boolean =>
      start * scale + offset >= 0 && (start + length) * scale + offset <= pixels;
    return inside(left, cols, dx, this.viewport.width) && inside(top, rows, dy, this.viewport.height);
  }

  centredOn(area: Area, zoom = this.target.zoom): View {
    return { row: area.top + area.rows / 2, col: area.left + area.cols / 2, zoom };
  }

  closeTo(area: Area): View {
    const scale = Math.min(fitScale(area, this.viewport) * 0.7, CLOSE_CELL);
    return this.centredOn(area, scale / fitScale(this.board, this.viewport));
  }
}
