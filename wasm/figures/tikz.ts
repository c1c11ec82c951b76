import { size } from '../api/arguments.js';
import { eachCorner, INSET, type Loop, RADIUS } from './outline.js';
import { textOn } from './palette.js';
import { labelSize, type PlateOptions, plateOf, short } from './plate.js';
import type { Sheet } from './sheet.js';

/** More would exhaust pdfTeX's default memory. */
const MAX_PIECES = 6000;
/** TikZ takes minutes over more nodes than this. */
const MAX_LABELS = 1500;
/** TeX cannot read a coordinate above 16383. */
const MAX_SIDE = 16_000;
const CELL_PT = 20;
const LONGEST_SIDE_PT = 340;

function path(loops: Loop[]): string {
  const parts = loops.map((loop) => {
    let points = '';
    eachCorner(loop, (x, y, inX, inY, outX, outY) => {
      points += `(${short(x - INSET * (inY + outY))},${short(y + INSET * (inX + outX))}) -- `;
    });
    return `${points}cycle`;
  });
  return parts.join(' ');
}

/** Keeps a message on its comment's line, in characters that any TeX reads. */
function comment(text: string): string {
  return `% ${text.replaceAll('×', 'x').replace(/[^ -~]|[\\^]/g, '?')}`;
}

export function sheetToTikz(sheet: Sheet, options: PlateOptions): string {
  const { rows, cols } = sheet.board;
  const longest = size('the longer side of a TikZ figure', Math.max(rows, cols), 1, MAX_SIDE);
  const { board, title, colours, pieces, shaded, labels, faults } = plateOf(
    sheet,
    options,
    options.showLabels ? MAX_LABELS : MAX_PIECES,
  );
  const cell = Math.min(CELL_PT, LONGEST_SIDE_PT / longest);
  const points = (cells: number): string => `${short(cells * cell)}pt`;
  const used = new Set<string>();
  const colour = (hex: string): string => {
    used.add(hex.slice(1));
    return `tw${hex.slice(1)}`;
  };
  const ink = colour(colours.ink);
  const body = [
    `\\fill[${colour(colours.floor)}] (0,0) rectangle (${cols},${rows});`,
    // The step is a length, because y runs downwards. Rounding would make a finer grid drift.
    ...(cell < 2 ? [] : [`\\draw[${colour(colours.grid)}, step=${points(1)}] (0,0) grid (${cols},${rows});`]),
    `\\draw[${ink}] (-0.07,-0.07) rectangle (${cols}.07,${rows}.07);`,
    ...(shaded.length ? [`\\fill[${colour(colours.accent)}, fill opacity=0.4] ${path(shaded)};`] : []),
    `\\begin{scope}[rounded corners=${points(RADIUS * 0.75)}, draw=${ink}]`,
    ...pieces.map(({ fill, loops }) => `\\filldraw[fill=${colour(fill)}] ${path(loops)};`),
    '\\end{scope}',
    ...board.holes.map(([row, col]) => `\\fill[${ink}] (${col - 0.5},${row - 0.5}) circle[radius=${points(0.36)}];`),
    ...labels.map(({ text, x, y, on }) => {
      const style = `text=${colour(textOn(on))}, scale=${short((labelSize(text) * cell) / 10)}`;
      return `\\node[${style}] at (${short(x)},${short(y)}) {${text.replace(/[^a-z0-9+]/gi, '.')}};`;
    }),
    ...faults.flatMap(({ message, loops }) => [
      comment(message),
      ...(loops.length
        ? [`\\filldraw[${colour(colours.fault)}, fill opacity=0.2, line width=${points(0.075)}] ${path(loops)};`]
        : []),
    ]),
  ];
  return [
    comment(`${title}. Needs the tikz package.`),
    `\\begin{tikzpicture}[x=${points(1)}, y=-${points(1)}, line width=${points(0.025)}, font=\\sffamily]`,
    ...[...used].map((hex) => `\\definecolor{tw${hex}}{HTML}{${hex.toUpperCase()}}`),
    ...body,
    '\\end{tikzpicture}\n',
  ].join('\n');
}
