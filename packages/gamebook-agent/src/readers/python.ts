import type { Book } from "../book/book.js";
import type { LoadOptions } from "../loading/load-book.js";
import { bookFrom } from "./book-from.js";
import { parsePython } from "./python/literal.js";

/**
 * Reads a Python file that assigns one literal to `PAGES`, without running it. It throws all the
 * problems at once, each with its line.
 */
export function readBook(text: string, options?: LoadOptions): Book {
  return bookFrom(parsePython(text), options);
}
