import type { Path, Problem } from "@oddsmith/validation";
import type { Book } from "../../book/book.js";
import { lineFinders } from "../../book/lines.js";
import { placeOf } from "../../book/place.js";
import type { RouteStep } from "./route.js";

/** Something that is wrong with a book, or looks it. */
export interface BookProblem extends Problem {
  /** Load errors, dead ends and endless loops are errors. */
  readonly severity: "error" | "warning";
  /** Null for a problem of the header, or of the whole file. */
  readonly page: string | null;
  /** For a dead end or an endless loop, a shortest way there from the start. */
  readonly route?: readonly RouteStep[];
  /** For an endless loop, the pages that it goes round. */
  readonly loop?: readonly string[];
}

/** A warning about a page, or about the part of it that `keys` lead to. */
export function warning(
  book: Book,
  code: string,
  [page, ...keys]: readonly [string, ...Path],
  message: string,
): BookProblem {
  const { root } = book.rules;
  const path = [...root, page, ...keys];
  const line = lineFinders.get(book)?.(path);
  const where = { page, path, place: placeOf(path, root), ...(line && { line }) };
  return { code, severity: "warning", ...where, message };
}

export function fromLoadProblem(problem: Problem): BookProblem {
  const { path, place } = problem;
  const page = path.slice(0, 2).find((key) => `${place},`.startsWith(`page ${key},`));
  return { ...problem, severity: "error", page: page === undefined ? null : String(page) };
}
