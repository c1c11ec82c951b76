import type { ErrorCode } from './types.js';

/** Thrown for a bad argument or input. Messages may be reworded; codes never change. */
export class TilingError extends Error {
  override readonly name = 'TilingError';
  readonly code: ErrorCode;
  /** Set when the fault is in an input text. */
  declare readonly line?: number;

  constructor(code: string, message: string, line?: number) {
    super(message);
    this.code = code as ErrorCode;
    if (line !== undefined) this.line = line;
  }
}

/** A value that was refused, in parts, so that a form can say it beside the field in its own words. */
export class FieldError extends TilingError {
  constructor(
    code: string,
    /** As in `r` or `pieces[1].shape`. */
    readonly field: string,
    /** As in "must be a whole number from 1 to 8". */
    readonly complaint: string,
    shownValue: string,
  ) {
    super(code, `${field} ${complaint}, got ${shownValue}`);
  }
}
