import type { Cell, Sheet } from '#wasm';
import { includesCell, KINDS, pieceAt } from '#wasm';
import { shiftFor } from '../draw/paint.js';
import { counted, figure, sides } from '../modes/parts/words.js';
import { pillarName } from './navigation.js';
import type { Pointer } from './pointer.js';
import type { Session } from './session.js';

export function describeBoard(session: Session): string {
  const { board } = session.display.sheet;
  const [hole] = board.holes;
  const name = pillarName(session);
  const holes =
    name && hole
      ? ` with the ${name} in row ${hole[0]}, column ${hole[1]}`
      : hole
        ? ` with ${counted(board.holes.length, 'hole')}`
        : '';
  return `Board of ${sides(board)} cells${holes}, to be tiled with ${KINDS[board.kind].pieces}`;
}

export function describeCell({ display: { sheet }, step }: Session, cell: Cell): string {
  const { kind, holes } = sheet.board;
  const place = `Row ${figure(cell[0])}, column ${figure(cell[1])}`;
  const piece = pieceAt(sheet, cell);
  if (!piece) return `${place}: ${includesCell(holes, cell) ? KINDS[kind].holeName : 'free'}`;
  const depth = sheet.selfSimilar ? `, depth ${piece.group + 1}` : '';
  return `${place}: ${piece.step > step ? 'free until ' : ''}piece ${piece.name}${depth}`;
}

export function describeKeys({ display: { tool } }: Session): string {
  return ['Arrows move', tool && `Enter ${tool.help}`, tool?.keys ?? '+ and − zoom'].filter(Boolean).join(', ');
}

/** What is lost when `shift` levels are left out. */
export function describeDistance(sheet: Sheet, shift: number): string {
  if (shift === 0 || sheet.stepCount === 0) return '';
  const levels = Math.log2(sheet.board.rows);
  return sheet.selfSimilar
    ? `From afar: the first ${levels - shift} of ${levels} levels`
    : 'From afar: colour shows the order. Zoom in for outlines';
}

/** What to say under the board when nothing is pointed at. */
export function describeView({ display: { sheet, tool }, camera }: Session, { touch, reads }: Pointer): string {
  const click = `A ${reads ? 'double ' : ''}${touch ? 'tap' : 'click'}`;
  return describeDistance(sheet, shiftFor(sheet, camera.projection.scale)) || (tool ? `${click} ${tool.help}` : '');
}
