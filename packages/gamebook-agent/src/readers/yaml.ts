import { parseYaml } from "@oddsmith/documents/yaml";
import type { Book } from "../book/book.js";
import type { LoadOptions } from "../loading/load-book.js";
import { bookFrom } from "./book-from.js";
import { isText, linkByNumber } from "./yaml-ids.js";

/** Reads a book written in YAML. It throws all the problems at once, each with its line. */
export function readBook(text: string, options?: LoadOptions): Book {
  const document = parseYaml(text, isText);
  linkByNumber(document.value);
  return bookFrom(document, options);
}
