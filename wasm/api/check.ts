import { numberOrNaN, refuse, show } from './arguments.js';
import { type Board, readProblem } from './board.js';
import { callEngine, type Engine } from './engine.js';
import { verdictOf } from './results.js';
import type { AnyProblem, FaultCode, Verdict } from './types.js';

export function lengthOfLabels(labels: ArrayLike<number>): number {
  const length = typeof labels === 'object' ? labels?.length : undefined;
  return Number.isInteger(length) ? (length as number) : refuse('labels', 'an array of numbers', labels);
}

/** Labels as the engine takes them: a part at a time, and a way to show the caller's own values. */
export function labelSource(labels: ArrayLike<number>): Parameters<Engine['check']>[1] {
  const typed = ArrayBuffer.isView(labels) && typeof labels[0] === 'number';
  return {
    part(start, end) {
      if (typed) return (labels as Uint32Array).subarray(start, end);
      const numbers = new Float64Array(Math.min(end, labels.length) - start);
      for (let i = 0; i < numbers.length; i++) numbers[i] = numberOrNaN(labels[start + i]);
      return numbers;
    },
    show: (at) => show(labels[at]),
  };
}

/** Unless `finished`, cells may be free and pieces left over. */
export function checkBoard(board: Board, labels: ArrayLike<number>, finished: boolean): Verdict<FaultCode> {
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
  return verdictOf(callEngine((engine) => engine.check(board.statement, labelSource(labels), finished)));
}

/** Judges any labelling of a board: 0 on the holes, and a positive label of its own on each piece. */
export function check(problem: AnyProblem, labels: ArrayLike<number>): Verdict<FaultCode> {
  return checkBoard(readProblem(problem), labels, true);
}
