/** Thrown for a bad argument or input. Messages may be reworded; codes never change. */
export class TilingError extends Error {
  override readonly name = 'TilingError';
  readonly code: string;
  /** Set when the fault is in an input text. */
  declare readonly line?: number;

  constructor(code: string, message: string, line?: number) {
    super(message);
    this.code = code;
    if (line !== undefined) this.line = line;
  }
}
