import { describeValue, OddsmithError, type Path } from "@oddsmith/validation";

/** A formula's text, and where its author wrote it. */
export interface Origin {
  readonly text: string;
  readonly path: Path;
}

/** Something wrong at one character of a formula. `at` counts from 0. */
export class FormulaFault extends Error {
  readonly at: number;
  readonly code: string;
  readonly suggestion: string | undefined;

  constructor(at: number, message: string, code = "invalid_formula", suggestion?: string) {
    super(message);
    this.at = at;
    this.code = code;
    this.suggestion = suggestion;
  }
}

/** The error that users see for a fault. */
export function errorOf(fault: FormulaFault, { text, path }: Origin): OddsmithError {
  const { at, code, suggestion } = fault;
  const message = `At character ${at + 1} of ${describeValue(text)}: ${fault.message}`;
  return new OddsmithError([{ code, path, message, ...(suggestion && { suggestion }) }]);
}
