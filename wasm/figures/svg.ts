import { drawLoop, INSET, type Loop, type Pen, RADIUS } from './outline.js';
import { textOn } from './palette.js';
import { labelSize, type Plate, type PlateOptions, plateOf, short } from './plate.js';
import type { Sheet } from './sheet.js';

const MAX_PIECES = 65_536;
/** Units to a cell. Viewers misplace text whose size is a fraction of a unit. */
const CELL = 40;
const MARGIN = 6;
const LONGEST_SIDE_PX = 1200;

function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

export function pathData(loops: Loop[], scale: number): string {
  let data = '';
  const command =
    (letter: string) =>
    (...numbers: number[]): void => {
      data += letter + numbers.map(short).join(' ');
    };
  const pen: Pen = {
    moveTo: command('M'),
    lineTo: command('L'),
    quadraticCurveTo: command('Q'),
    closePath: command('Z'),
  };
  for (const loop of loops) drawLoop(pen, loop, { scale, dx: 0, dy: 0, inset: INSET * scale, radius: RADIUS * scale });
  return data;
}

/** `content` is markup already. */
function tag(name: string, attributes: Record<string, string | number>, content?: string): string {
  const list = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? short(value) : value}"`,
  );
  return `<${name}${list.join('')}${content === undefined ? '/>' : `>${content}</${name}>`}`;
}

/** Nothing if there are no children. */
function group(attributes: Record<string, string | number>, children: string[]): string[] {
  return children.length > 0 ? [tag('g', attributes, `\n${children.join('\n')}\n`)] : [];
}

/** Two wide dashed lines draw the whole grid, whatever its size. */
function gridLines(width: number, height: number, stroke: string): string[] {
  return group({ stroke, 'stroke-dasharray': `1 ${CELL - 1}`, 'stroke-dashoffset': 1 }, [
    tag('line', { y1: height / 2, x2: width - 1, y2: height / 2, 'stroke-width': height }),
    tag('line', { x1: width / 2, x2: width / 2, y2: height - 1, 'stroke-width': width }),
  ]);
}

function labelTag({ text, x, y, on }: Plate['labels'][number]): string {
  const size = labelSize(text) * CELL;
  return tag('text', { x: x * CELL, y: y * CELL + 0.35 * size, 'font-size': size, fill: textOn(on) }, escaped(text));
}

export function sheetToSvg(sheet: Sheet, options: PlateOptions): string {
  const { board, title, colours, pieces, shaded, labels, faults } = plateOf(sheet, options, MAX_PIECES);
  const { floor, grid, ink, accent, fault } = colours;
  const [width, height] = [board.cols * CELL, board.rows * CELL];
  const body = [
    tag('title', {}, title),
    tag('rect', { x: -3, y: -3, width: width + 6, height: height + 6, rx: 8, fill: floor, stroke: ink }),
    ...gridLines(width, height, grid),
    ...(shaded.length > 0 ? [tag('path', { fill: accent, 'fill-opacity': 0.4, d: pathData(shaded, CELL) })] : []),
    ...group(
      { stroke: ink },
      pieces.map(({ fill, loops }) => tag('path', { fill, d: pathData(loops, CELL) })),
    ),
    ...group(
      { fill: ink },
      board.holes.map(([row, col]) =>
        tag('circle', { cx: (col - 0.5) * CELL, cy: (row - 0.5) * CELL, r: 0.36 * CELL }),
      ),
    ),
    ...group({ 'font-family': 'sans-serif', 'text-anchor': 'middle' }, labels.map(labelTag)),
    ...group(
      { fill: fault, 'fill-opacity': 0.2, stroke: fault, 'stroke-width': 3 },
      faults.map(({ message, loops }) => tag('path', { d: pathData(loops, CELL) }, tag('title', {}, escaped(message)))),
    ),
  ];
  const [outerWidth, outerHeight] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const zoom = Math.min(1, LONGEST_SIDE_PX / Math.max(outerWidth, outerHeight));
  const frame = {
    viewBox: `${-MARGIN} ${-MARGIN} ${outerWidth} ${outerHeight}`,
    width: outerWidth * zoom,
    height: outerHeight * zoom,
  };
  return `${tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...frame, role: 'img' }, `\n${body.join('\n')}\n`)}\n`;
}
