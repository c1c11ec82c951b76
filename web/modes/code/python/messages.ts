// What passes between the page and the worker. The worker runs other people's code, so what it sends is only data.

export interface Job {
  source: string;
  input: string;
  args: string[];
  seconds: number;
  outputBytes: number;
  /** Ends the program where it would wait for more input. */
  inputStaysOpen?: boolean;
  /** Asks for a trace of the writes to a grid of this size. */
  floor?: { rows: number; cols: number };
}

/** One call in progress. `call` is empty for the program's top level. */
export interface Frame {
  line: number;
  call: string;
}

export interface PythonError {
  name: string;
  message: string;
  traceback: string;
  /** The module that could not be imported, or empty. */
  missing: string;
  /** Innermost first. */
  stack: Frame[];
}

/** `width` numbers for each value, or with `texts` each value's place there. */
export interface Column {
  width: number;
  numbers: Int32Array;
  texts?: string[];
}

export interface Writes {
  /** Which of the trace's stores went into the grid. */
  stores: Int32Array;
  /** The indices as the program gave them. */
  rows: Int32Array;
  cols: Int32Array;
  values: Column;
  /** What the first write replaced. */
  blank: string;
  indexed: '[r][c]' | '[r, c]' | '[i]';
  /** How many rows the grid has. */
  side: number;
  /** Whether a negative index counts from the end. */
  wraps: boolean;
  /** Whether all its rows are one list. */
  aliased: boolean;
}

export interface Trace {
  /** See tracer.py. */
  events: Int32Array;
  functions: { name: string; line: number; names: string[]; recursive: boolean; columns: Column[] }[];
  repeatedRows: number[];
  writes?: Writes;
}

/** Why a program was ended. `input` is for one that goes on asking when there is no more; `died`, for Python itself. */
export type Ending = 'time' | 'output' | 'input' | 'died';

export interface Outcome {
  output: string;
  errors: string;
  exitCode: number;
  error?: PythonError;
  ended?: Ending;
  haltedAt?: Frame[];
  /** Set if it never read its input. */
  deaf?: boolean;
  trace?: Trace;
  /** The interpreter may no longer be as it started. */
  unclean: boolean;
}

/** The runtime's files, which the worker cannot fetch for itself. */
export interface Runtime {
  worker: ArrayBuffer;
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

export const RUNTIME_FILES = { worker: 'worker.js', wasm: 'pyodide.asm.wasm', library: 'python_stdlib.zip' };
export const MEMORY_LIMIT = 512 * 2 ** 20;
