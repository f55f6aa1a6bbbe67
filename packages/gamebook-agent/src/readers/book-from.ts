import { type Document, loadDocument } from "@oddsmith/documents";
import type { Problem } from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import { placeOf } from "../book/place.js";
import { type LoadOptions, loadWithLines, pagesRootOf } from "../loading/load-book.js";

/** Loads a parsed document, and gives the parser's problems a page and a choice like the rest. */
export function bookFrom(document: Document, options?: LoadOptions): Book {
  const root = pagesRootOf(document.value);
  const problems = document.problems.map((problem) => placed(problem, root));
  const load = (value: unknown): Book => loadWithLines(value, options, document.lineOf);
  return loadDocument({ ...document, problems }, load);
}

function placed(problem: Problem, root: readonly string[]): Problem {
  const place = placeOf(problem.path, root);
  const isPage = place !== undefined && problem.path.length === root.length + 1;
  return { ...problem, place, code: isPage ? "duplicate_id" : problem.code };
}
