/** `Given`, unless it is a literal that is not one of `Names`. So a misspelling fails, and a plain string passes. */
export type Named<Given, Names extends string> = Given extends string
  ? string extends Given
    ? Given
    : Given extends Names
      ? Given
      : Names
  : Given;
