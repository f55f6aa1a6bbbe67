import { fail, isRecord } from "@oddsmith/validation";
import type { Book } from "./book.js";

export function isLoaded(book: unknown): book is Book {
  return isRecord(book) && book.pages instanceof Map && isRecord(book.source);
}

/** Refuses a definition, or a book that has been through JSON, in place of a loaded one. */
export function assertLoaded(book: Book): void {
  if (!isLoaded(book)) fail("book_not_loaded", [], "Expected a book from loadBook or readBook.");
}
