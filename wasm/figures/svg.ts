import { drawLoop, INSET, type Loop, type Pen, RADIUS } from './outline.js';
import { textOn } from './palette.js';
import { labelSize, type PlateOptions, plateOf, short } from './plate.js';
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

export function sheetToSvg(sheet: Sheet, options: PlateOptions): string {
  const { board, title, colours, pieces, shaded, labels, faults } = plateOf(sheet, options, MAX_PIECES);
  const [width, height] = [board.cols * CELL, board.rows * CELL];
  const [outerWidth, outerHeight] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const zoom = Math.min(1, LONGEST_SIDE_PX / Math.max(outerWidth, outerHeight));
  const stripes = (length: number, across: number, turned: boolean): string => {
    const [x, y] = turned ? [across / 2, length] : [length, across / 2];
    return `<line x1="${turned ? x : 0}" y1="${turned ? 0 : y}" x2="${x}" y2="${y}" stroke-width="${across}"/>`;
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-MARGIN} ${-MARGIN} ${outerWidth} ${outerHeight}" width="${short(outerWidth * zoom)}" height="${short(outerHeight * zoom)}" role="img">`,
    `<title>${title}</title>`,
    `<rect x="-3" y="-3" width="${width + 6}" height="${height + 6}" rx="8" fill="${colours.floor}" stroke="${colours.ink}" stroke-width="1.2"/>`,
    // Two wide dashed lines draw the whole grid, whatever its size.
    `<g stroke="${colours.grid}" stroke-dasharray="1 ${CELL - 1}" stroke-dashoffset="1">${stripes(width - 1, height, false)}${stripes(height - 1, width, true)}</g>`,
    ...(shaded.length ? [`<path fill="${colours.accent}" fill-opacity="0.4" d="${pathData(shaded, CELL)}"/>`] : []),
    `<g stroke="${colours.ink}" stroke-width="1">`,
    ...pieces.map(({ fill, loops }) => `<path fill="${fill}" d="${pathData(loops, CELL)}"/>`),
    `</g>\n<g fill="${colours.ink}">`,
    ...board.holes.map(
      ([row, col]) => `<circle cx="${(col - 0.5) * CELL}" cy="${(row - 0.5) * CELL}" r="${0.36 * CELL}"/>`,
    ),
    '</g>\n<g font-family="sans-serif" text-anchor="middle">',
    ...labels.map(({ text, x, y, on }) => {
      const size = labelSize(text) * CELL;
      return `<text x="${short(x * CELL)}" y="${short(y * CELL + 0.35 * size)}" font-size="${short(size)}" fill="${textOn(on)}">${escaped(text)}</text>`;
    }),
    `</g>\n<g fill="${colours.fault}" fill-opacity="0.2" stroke="${colours.fault}" stroke-width="3">`,
    ...faults.map(
      ({ message, loops }) => `<path d="${pathData(loops, CELL)}"><title>${escaped(message)}</title></path>`,
    ),
    '</g>\n</svg>\n',
  ].join('\n');
}
