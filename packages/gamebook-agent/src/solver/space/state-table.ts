import type { Book } from "../../book/book.js";
import { pageOf } from "../../rules/offers.js";
import type { Position, Sheet } from "../../rules/sheet.js";
import { type Links, linksOf } from "./links.js";
import { type Live, livenessOf } from "./liveness.js";
import { type SheetNumbering, SheetTable } from "./sheet-table.js";

interface PageStates {
  readonly id: string;
  readonly numberOf: SheetNumbering;
  /** The state of each sheet's number. */
  readonly states: Map<number, number>;
}

/** Numbers the states of a book. A state is a page, and what later pages can read of the sheet. */
export class StateTable {
  readonly links: Links;
  readonly #book: Book;
  readonly #lives: readonly Live[];
  readonly #sheets = new SheetTable();
  readonly #pages = new Map<string, PageStates>();
  readonly #pageOfState: PageStates[] = [];
  readonly #sheetOfState: number[] = [];

  constructor(book: Book) {
    this.#book = book;
    this.links = linksOf(book);
    this.#lives = livenessOf(this.links);
  }

  get size(): number {
    return this.#sheetOfState.length;
  }

  pageOf(state: number): string {
    return (this.#pageOfState[state] as PageStates).id;
  }

  positionOf(state: number): Position {
    return { page: this.pageOf(state), sheet: this.#sheetOf(state) };
  }

  /** The states on one page, in the order that they were found. */
  statesOn(page: string): Iterable<number> {
    return this.#pages.get(page)?.states.values() ?? [];
  }

  hasStatesOn(page: string): boolean {
    return Boolean(this.#pages.get(page)?.states.size);
  }

  find({ page, sheet }: Position): number | undefined {
    const { states, numberOf } = this.#statesOf(page);
    return states.get(numberOf(sheet));
  }

  /** The state of a position, new if need be. `from` is the state that led to it. */
  add({ page, sheet }: Position, from?: number): number {
    const entry = this.#statesOf(page);
    const isUnchanged =
      from !== undefined &&
      sheet === this.#sheetOf(from) &&
      entry.numberOf === this.#pageOfState[from]?.numberOf;
    const number = isUnchanged ? (this.#sheetOfState[from] ?? 0) : entry.numberOf(sheet);
    let state = entry.states.get(number);
    if (state === undefined) {
      state = this.size;
      entry.states.set(number, state);
      this.#pageOfState.push(entry);
      this.#sheetOfState.push(number);
    }
    return state;
  }

  #sheetOf(state: number): Sheet {
    return this.#sheets.sheets[this.#sheetOfState[state] ?? 0] as Sheet;
  }

  #statesOf(page: string): PageStates {
    let entry = this.#pages.get(page);
    if (!entry) {
      const { id } = pageOf(this.#book, page);
      const live = this.#lives[this.links.numbers.get(id) ?? 0] as Live;
      entry = { id, numberOf: this.#sheets.numbering(live), states: new Map() };
      this.#pages.set(id, entry);
    }
    return entry;
  }
}
