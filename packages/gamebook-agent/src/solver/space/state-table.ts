import type { Book } from "../../book/book.js";
import { pageOf } from "../../rules/offers.js";
import type { Position, Sheet } from "../../rules/sheet.js";
import type { Turn } from "../../rules/turn.js";
import { Column } from "./column.js";
import { type Links, linksOf } from "./links.js";
import { type Live, livenessOf } from "./liveness.js";
import { PairTable } from "./pair-table.js";
import { type SheetNumbering, SheetTable } from "./sheet-table.js";

interface PageStates {
  readonly id: string;
  readonly number: number;
  readonly numberOf: SheetNumbering;
  readonly states: Column<Int32Array>;
}

/** Numbers the states of a book. A state is a page, and what later pages can read of the sheet. */
export class StateTable {
  readonly links: Links;
  readonly #book: Book;
  readonly #sheets = new SheetTable();
  readonly #pages: readonly PageStates[];
  /** A page's number and a sheet's. A defeat by a page's own effects has `~` that page's instead. */
  readonly #states = new PairTable();

  constructor(book: Book) {
    this.#book = book;
    this.links = linksOf(book);
    const lives = livenessOf(this.links);
    this.#pages = this.links.pages.map(({ id }, number) => {
      const numberOf = this.#sheets.numbering(lives[number] as Live);
      return { id, number, numberOf, states: new Column(Int32Array) };
    });
  }

  get size(): number {
    return this.#states.size;
  }

  pageOf(state: number): string {
    return this.#entryOf(state).id;
  }

  positionOf(state: number): Position {
    return { page: this.pageOf(state), sheet: this.#sheetOf(state) };
  }

  /** The page whose own effects brought the defeat that is this state. Play came there too. */
  fatalPageOf(state: number): string | undefined {
    const key = this.#states.second(state);
    return key < 0 ? this.#pages[~key]?.id : undefined;
  }

  /** The states on one page, in the order that they were found. */
  statesOn(page: string): Iterable<number> {
    return this.#named(page).states.filled();
  }

  hasStatesOn(page: string): boolean {
    return this.#named(page).states.length > 0;
  }

  find({ page, sheet }: Position): number | undefined {
    const { number, numberOf } = this.#named(page);
    return this.#states.find(number, numberOf(sheet));
  }

  /** The state of a position, new if need be. `from` is the state that led to it. */
  add({ page, sheet, entered = page }: Position & Partial<Turn>, from?: number): number {
    const entry = this.#named(page);
    const key = entered === page ? this.#number(sheet, entry, from) : ~this.#named(entered).number;
    let state = this.#states.find(entry.number, key);
    if (state === undefined) {
      state = this.#states.add(entry.number, key);
      entry.states.push(state);
    }
    return state;
  }

  #number(sheet: Sheet, { numberOf }: PageStates, from: number | undefined): number {
    const isUnchanged =
      from !== undefined &&
      sheet === this.#sheetOf(from) &&
      numberOf === this.#entryOf(from).numberOf;
    return isUnchanged ? this.#states.second(from) : numberOf(sheet);
  }

  /** Nothing reads the sheet of a defeat, so any will do for one that has none. */
  #sheetOf(state: number): Sheet {
    return this.#sheets.sheets[this.#states.second(state)] ?? this.#book.rules.sheet;
  }

  #entryOf(state: number): PageStates {
    return this.#pages[this.#states.first(state)] as PageStates;
  }

  #named(page: string): PageStates {
    // A game may be on a page that the book lacks, and `pageOf` words that error.
    const number =
      this.links.numbers.get(page) ?? this.links.pages.indexOf(pageOf(this.#book, page));
    return this.#pages[number] as PageStates;
  }
}
