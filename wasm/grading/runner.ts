import type { Text } from '../api/text.js';
import type { Fault } from '../api/types.js';

/** One run of a program. */
export interface Job {
  /** Standard input. */
  input: string;
  args: string[];
  seconds: number;
  outputBytes: number;
  /** Whether this much output holds a right answer. If so, a runner may end a program that goes on. */
  answered?(output: Text): boolean;
  /** Asks that standard input not end, so that a program which wants more of it is seen to wait. */
  inputStaysOpen?: boolean;
}

export interface Run {
  /** All that it printed, however it ended. */
  output: Text;
  /** The end of what it wrote to standard error. */
  stderr: string;
  /** Set if it did not end well. The codes are those of `RUN_HEADLINES`. */
  fault?: Fault;
  /** Set, in place of a fault, if the runner ended it because it had answered. */
  ended?: boolean;
  /** Source lines to blame, innermost first. */
  lines?: number[];
}

/** Starts the program afresh. To abandon the grading, it rejects. */
export type Runner = (job: Job) => Promise<Run>;

export const RUN_HEADLINES: Record<string, string> = {
  'time-limit': 'Time limit exceeded',
  'output-limit': 'Output limit exceeded',
  crashed: 'Crashed',
  'cannot-start': 'Not started',
};
