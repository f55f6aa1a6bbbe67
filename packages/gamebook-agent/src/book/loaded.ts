import { isRecord } from "@oddsmith/validation";
import type { Book } from "./book.js";

export function isLoaded(book: unknown): book is Book {
  return isRecord(book) && book.pages instanceof Map && isRecord(book.source);
}
