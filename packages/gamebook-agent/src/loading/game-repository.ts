import { isLoaded } from "../book/book.js";
import type { PageDefinition, PageId } from "../book/definition.js";
import type { Sheet } from "../book/sheet.js";
import type { Playable } from "../engine/engine.js";
import { isEngine } from "./engine-of.js";
import { loadBook } from "./load-book.js";

/** Holds a book for an `Agent`, validated once. */
export class GameRepository<State = Sheet> {
  readonly book: Playable<State>;

  /** Takes a loaded `Book`, an `Engine`, or a parsed object, which it passes to `loadBook`. */
  constructor(book: Playable<State>);
  constructor(book: unknown);
  constructor(book: unknown) {
    this.book = isLoaded(book) || isEngine(book) ? (book as Playable<State>) : loadBook(book);
  }

  /** A page as its author wrote it, or as its engine outlines it. */
  get(page: PageId): PageDefinition | undefined {
    const found = this.book.pages.get(String(page));
    return found && isEngine(this.book) ? { text: found.text } : (found as PageDefinition);
  }
}
