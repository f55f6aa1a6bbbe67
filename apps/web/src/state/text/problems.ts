import { isOddsmithError, type Path } from "@oddsmith/validation";
import { messageOf } from "../attempt.js";

/** Something wrong in a text, as any of the packages reports it. */
export interface LineProblem {
  readonly code: string;
  /** An error, unless given. */
  readonly severity?: "error" | "warning";
  readonly path: Path;
  readonly line?: number;
  readonly message: string;
}

export function problemsOf(error: unknown): readonly LineProblem[] {
  if (isOddsmithError(error)) return error.problems;
  return [{ code: "failed", path: [], message: messageOf(error) }];
}
