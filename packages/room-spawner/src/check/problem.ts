import type { Path, Problem } from "@oddsmith/validation";

/** A fault in a table that loads. An error is a promise that the table cannot keep. */
export interface TableProblem extends Problem {
  readonly severity: "error" | "warning";
}

export function warning(code: string, path: Path, message: string): TableProblem {
  return { code, severity: "warning", path, message };
}
