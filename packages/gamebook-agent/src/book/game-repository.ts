import type { Book } from "./book.js";
import type { PageDefinition, PageId } from "./definition.js";
import { loadBook } from "./load-book.js";
import { isLoaded } from "./loaded.js";

/** Holds a book for an `Agent`, validated once. */
export class GameRepository {
  readonly book: Book;

  /** Takes a loaded `Book`, or a parsed object, which it passes to `loadBook`. */
  constructor(book: unknown) {
    this.book = isLoaded(book) ? book : loadBook(book);
  }

  /** A page as its author wrote it. */
  get(page: PageId): PageDefinition | undefined {
    return this.book.pages.get(String(page));
  }
}
