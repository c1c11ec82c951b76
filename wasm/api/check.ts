import { refuse, show } from './arguments.js';
import { type Board, readProblem } from './board.js';
import { callEngine } from './engine.js';
import type { Problem, Verdict } from './types.js';

export function lengthOfLabels(labels: ArrayLike<number>): number {
  const length = typeof labels === 'object' ? labels?.length : undefined;
  return Number.isInteger(length) ? (length as number) : refuse('labels', 'an array of numbers', labels);
}

/** Labels as the engine takes them: a typed array, and a way to show the caller's own values. */
export function packLabels(labels: ArrayLike<number>): [ArrayLike<number>, (at: number) => string] {
  const describe = (at: number): string => show(labels[at]);
  if (ArrayBuffer.isView(labels) && typeof labels[0] === 'number') return [labels, describe];
  const numbers = new Float64Array(labels.length);
  for (let at = 0; at < numbers.length; at++) {
    const label = labels[at];
    numbers[at] = typeof label === 'number' ? label : Number.NaN;
  }
  return [numbers, describe];
}

/** Unless `finished`, cells may be free and pieces left over. */
export function checkBoard(board: Board, labels: ArrayLike<number>, finished: boolean): Verdict {
  const { rows, cols } = board;
  const length = lengthOfLabels(labels);
  if (length !== rows * cols) {
    const message = `a ${rows} × ${cols} board needs ${rows * cols} labels in one flat array, got ${length}`;
    return {
      ok: false,
      status: 'wrong',
      faults: [{ code: 'wrong-length', message, cells: [] }],
      omitted: 0,
      notes: [],
    };
  }
  const packed = packLabels(labels);
  return callEngine((engine) => engine.check(board, ...packed, finished));
}

/** Judges any labelling of a board: 0 on the holes, and a positive label of its own on each piece. */
export function check(problem: Problem, labels: ArrayLike<number>): Verdict {
  return checkBoard(readProblem(problem), labels, true);
}
