import type { Book } from "../../book/book.js";
import { pageOf } from "../../rules/offers.js";
import type { Position, Sheet } from "../../rules/sheet.js";
import type { Turn } from "../../rules/turn.js";
import { Column } from "./column.js";
import { type Links, linksOf } from "./links.js";
import { type Live, livenessOf } from "./liveness.js";
import { type SheetNumbering, SheetTable } from "./sheet-table.js";

interface PageStates {
  readonly id: string;
  readonly numberOf: SheetNumbering;
  /** The state of each sheet's number. On the defeat page, a key below 0 is a fatal page's. */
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
  readonly #sheetOfState = new Column(Int32Array);
  readonly #fatalPages = new Map<number, string>();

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

  /** The page whose own effects brought the defeat that is this state. Play came there too. */
  fatalPageOf(state: number): string | undefined {
    return this.#fatalPages.get(state);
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
  add({ page, sheet, entered = page }: Position & Partial<Turn>, from?: number): number {
    const entry = this.#statesOf(page);
    const isUnchanged =
      from !== undefined &&
      sheet === this.#sheetOf(from) &&
      entry.numberOf === this.#pageOfState[from]?.numberOf;
    const number = isUnchanged ? (this.#sheetOfState.cells[from] ?? 0) : entry.numberOf(sheet);
    const key = entered === page ? number : -1 - (this.links.numbers.get(entered) ?? 0);
    let state = entry.states.get(key);
    if (state === undefined) {
      state = this.size;
      entry.states.set(key, state);
      if (key < 0) this.#fatalPages.set(state, entered);
      this.#pageOfState.push(entry);
      this.#sheetOfState.push(number);
    }
    return state;
  }

  #sheetOf(state: number): Sheet {
    return this.#sheets.sheets[this.#sheetOfState.cells[state] ?? 0] as Sheet;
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
