import type { Goal, Model } from "@oddsmith/analysis";
import type { Chance } from "@oddsmith/chance";
import type { Book } from "../../book/book.js";
import { type AllowedOffer, isAllowed, offersAt, pageOf } from "../../rules/offers.js";
import type { Position, Sheet } from "../../rules/sheet.js";
import { openBook, takeChoice } from "../../rules/step.js";
import { beginTurn, type Turn } from "../../rules/turn.js";
import { type Links, linksOf } from "./links.js";
import { livenessOf } from "./liveness.js";
import { type SheetNumbering, SheetTable } from "./sheet-table.js";

/** A position, with the rest of its turn if it has just been played. */
export type BookState = Position & Partial<Turn>;

/** A book for the engine. A key is a page, and what later pages can read of the sheet. */
export class BookModel implements Model<BookState, AllowedOffer, string> {
  readonly book: Book;
  readonly links: Links;
  readonly #sheets = new SheetTable();
  /** By page number. */
  readonly #numberings: readonly SheetNumbering[];

  constructor(book: Book) {
    this.book = book;
    this.links = linksOf(book);
    this.#numberings = livenessOf(this.links).map((live) => this.#sheets.numbering(live));
  }

  start(chance: Chance): Turn {
    const { book } = this;
    return openBook(beginTurn({ page: book.start, sheet: book.rules.sheet }, book, chance));
  }

  actions(position: Position): AllowedOffer[] {
    return offersAt(position, this.book).filter(isAllowed);
  }

  step(position: Position, offer: AllowedOffer, chance: Chance): Turn {
    return takeChoice(beginTurn(position, this.book, chance), offer);
  }

  key({ page, sheet }: Position): number {
    const { numbers, pages } = this.links;
    // A game may be on a page that the book lacks, and `pageOf` words that error.
    const number = numbers.get(page) ?? pages.indexOf(pageOf(this.book, page));
    return (this.#numberings[number] as SheetNumbering)(sheet) * pages.length + number;
  }

  fromKey(key: number): Position {
    const { pages } = this.links;
    const page = pages[key % pages.length]?.id as string;
    return { page, sheet: this.#sheets.sheets[Math.floor(key / pages.length)] as Sheet };
  }
}

export function goalOn(book: Book, pages: readonly string[]): Goal<BookState, AllowedOffer> {
  const wanted = new Set(pages);
  const endings = new Set(book.endings);
  return {
    isMet: ({ page }) => wanted.has(page),
    isEnding: ({ page }) => endings.has(page),
    moveOf: ({ move }) => move,
    situationOf: ({ sheet }) => sheet.damage,
  };
}
