import type { Patch } from '#wasm';
import {
  type Colouring,
  drawLoop,
  fitLabel,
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

// Font sizes, in CSS pixels.
const SMALLEST_TEXT = 7.5;
const LARGEST_TEXT = 22;
/** The smallest cell that has a label. */
const SMALLEST_LABELLED = 20;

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

/** Whether a label can be read in a cell that is `scale` CSS pixels wide. */
export function labelFits(label: string, scale: number): boolean {
  return scale >= SMALLEST_LABELLED && fitLabel(label).size * scale >= SMALLEST_TEXT;
}

/** A label too long for its cell keeps its last digits, in which it differs from its neighbours. */
function paintLabel({ context, scale, dx, dy, ratio }: Surface, name: string, [x, y]: [number, number]): void {
  const label = labelFits(name, scale / ratio) ? name : `…${name.slice(-2)}`;
  const { lines, size } = fitLabel(label);
  const pixels = Math.round(Math.min(size * scale, LARGEST_TEXT * ratio));
  const font = `${pixels}px system-ui, sans-serif`;
  if (context.font !== font) context.font = font;
  for (const { text, below } of lines) context.fillText(text, x * scale + dx, y * scale + dy + (below + 0.35) * pixels);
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
  const labelled = scene.showLabels && patch.shift === 0 && surface.scale >= SMALLEST_LABELLED * ratio;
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
