import type { Patch } from '#wasm';
import {
  type Colouring,
  drawLoop,
  INSET,
  labelPoint,
  mix,
  PAPER,
  RADIUS,
  type Styling,
  textOn,
  traceOutlines,
} from '#wasm';
import type { Scene } from './scene.js';
import type { Surface } from './surface.js';

const SMALLEST_TEXT = 9;
const LARGEST_TEXT = 22;
const DIGITS_PER_LINE = 6;

export function pieceStyling({ scale, dx, dy, ratio }: Surface, shift = 0): Styling {
  const block = scale * 2 ** shift;
  return {
    scale: block,
    dx,
    dy,
    inset: Math.min(Math.max(INSET * block, ratio), 4 * ratio),
    radius: Math.min(RADIUS * block, 14 * ratio),
  };
}

/** Only between bare cells: elsewhere it would clutter the gaps between pieces. */
function paintGrid(
  { context, theme, scale, dx, dy, ratio }: Surface,
  { area, shift }: Patch,
  cells: Uint32Array,
): void {
  if (shift > 0) return;
  const line = Math.round(ratio) || 1;
  const edge = (cell: number, offset: number): number => Math.round(cell * scale + offset - line / 2);
  context.fillStyle = theme.grid;
  for (let at = cells.indexOf(0); at >= 0; at = cells.indexOf(0, at + 1)) {
    const col = at % area.cols;
    const x = edge(area.left + col, dx);
    const y = edge(area.top + (at - col) / area.cols, dy);
    if (col > 0 && cells[at - 1] === 0) context.fillRect(x, y, line, Math.ceil(scale));
    if (cells[at - area.cols] === 0) context.fillRect(x, y, Math.ceil(scale), line);
  }
}

/** Long labels wrap. Nothing is written where it would be too small to read. */
function paintLabel({ context, scale, dx, dy, ratio }: Surface, name: string, [x, y]: [number, number]): void {
  const lineCount = Math.ceil(name.length / DIGITS_PER_LINE);
  const perLine = Math.ceil(name.length / lineCount);
  const size = Math.floor(
    Math.min(scale * 0.4, (scale * 1.3) / perLine, (scale * 0.7) / lineCount, LARGEST_TEXT * ratio),
  );
  if (size < SMALLEST_TEXT * ratio) return;
  const font = `${size}px system-ui, sans-serif`;
  if (context.font !== font) context.font = font;
  for (let line = 0; line < lineCount; line++) {
    context.fillText(
      name.slice(line * perLine, (line + 1) * perLine),
      x * scale + dx,
      y * scale + dy + (line - lineCount / 2 + 0.82) * size * 1.1,
    );
  }
}

/** Paints large cells as rounded shapes, with one path for each colour. */
export function paintShapes(
  surface: Surface,
  scene: Scene,
  patch: Patch,
  cells: Uint32Array,
  { colours, toneOf }: Colouring,
): void {
  const { context, theme, ratio } = surface;
  const styling = pieceStyling(surface, patch.shift);
  const paths = colours.map(() => new Path2D());
  const arriving = { path: new Path2D(), tone: -1 };
  const labels: { piece: number; point: [number, number] }[] = [];
  const labelled = scene.showLabels && patch.shift === 0 && surface.scale * 0.4 >= SMALLEST_TEXT * ratio;
  traceOutlines(cells, patch.area, (piece, loop) => {
    const eases = scene.arrival < 1 && patch.stepOf(piece) === scene.step;
    if (eases) {
      // It starts thin and swells into its cells.
      const inset = styling.inset + (1 - scene.arrival) ** 3 * styling.scale * 0.24;
      drawLoop(arriving.path, loop, { ...styling, inset });
      arriving.tone = toneOf(piece);
    } else {
      drawLoop(paths[toneOf(piece)] as Path2D, loop, styling);
    }
    if (labelled && !(eases && scene.arrival < 0.4)) labels.push({ piece, point: labelPoint(loop) });
  });

  paintGrid(surface, patch, cells);
  context.lineWidth = ratio * (theme.forced ? 2 : 1);
  const paintPath = (path: Path2D, colour: string): void => {
    context.fillStyle = theme.forced ? theme.floor : colour;
    context.strokeStyle = theme.forced
      ? theme.ink
      : mix(colour, theme.dark ? '#ffffff' : PAPER.ink, theme.dark ? 0.3 : 0.6);
    context.fill(path);
    context.stroke(path);
  };
  for (const [tone, path] of paths.entries()) paintPath(path, colours[tone] as string);
  if (arriving.tone >= 0) {
    context.globalAlpha = Math.min(0.15 + 2 * scene.arrival, 1);
    paintPath(arriving.path, colours[arriving.tone] as string);
    context.globalAlpha = 1;
  }

  context.textAlign = 'center';
  const inks = colours.map((colour) => (theme.forced ? theme.ink : textOn(colour)));
  for (const { piece, point } of labels) {
    context.fillStyle = inks[toneOf(piece)] as string;
    paintLabel(surface, patch.nameOf(piece), point);
  }
}
