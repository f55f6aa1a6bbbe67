import type { Path, Problem } from "@oddsmith/validation";
import type { Subject } from "./model/subject.js";
import type { RouteStep } from "./route.js";

/** Something that is wrong with a book, or looks it. */
export interface BookProblem extends Problem {
  /** An error is something that a reader can run into, or that keeps every reader from a win. */
  readonly severity: "error" | "warning";
  /** Null for a problem of the header, or of the whole file. */
  readonly page: string | null;
  /** For what happens in play, a shortest way there from the start. */
  readonly route?: readonly RouteStep[];
  /** For an endless loop, the pages that it goes round. */
  readonly loop?: readonly string[];
}

/** A warning about what was written at `path`: by default, the page itself. */
export function warning(
  subject: Subject,
  code: string,
  page: string | null,
  message: string,
  path: Path = page === null ? [] : subject.pathOf(page),
): BookProblem {
  return { code, severity: "warning", page, path, ...subject.locate(path), message };
}

export function fromLoadProblem(problem: Problem): BookProblem {
  const { path, place } = problem;
  const page = path.slice(0, 2).find((key) => `${place},`.startsWith(`page ${key},`));
  return { ...problem, severity: "error", page: page === undefined ? null : String(page) };
}
