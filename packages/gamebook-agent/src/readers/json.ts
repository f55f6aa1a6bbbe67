import { parseJson } from "@oddsmith/documents/json";
import type { Book } from "../book/book.js";
import type { LoadOptions } from "../loading/load-book.js";
import { bookFrom } from "./book-from.js";

/** Reads a book written in JSON. It throws all the problems at once, each with its line. */
export function readBook(text: string, options?: LoadOptions): Book {
  return bookFrom(parseJson(text), options);
}
