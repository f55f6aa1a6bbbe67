import type { Path } from "@oddsmith/validation";
import type { Book } from "./book.js";

/** Finds lines in the books that were read from text. Kept apart, so that a book stays cloneable. */
export const lineFinders: WeakMap<Book, (path: Path) => number | undefined> = new WeakMap();
