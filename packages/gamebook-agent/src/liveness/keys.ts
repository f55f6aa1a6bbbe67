import { Numbering, Tuples } from "@oddsmith/analysis";
import type { Sheet } from "../book/sheet.js";
import type { Position } from "../engine/engine.js";
import { pageOf } from "../rules/offers.js";
import type { Rules } from "../rules/rules.js";
import type { Variable } from "../rules/values.js";
import { type ExtraReads, livenessOf } from "./liveness.js";

/** Whole numbers up to this size stand for themselves in a key. */
const SMALL = 2 ** 29;

/** Numbers sheets by the values of some variables. The first sheet with those stands for them all. */
class SheetTable {
  readonly variables: readonly Variable[];
  private readonly sheets: Sheet[] = [];
  private readonly tuples = new Tuples();
  private readonly otherValues = new Numbering<number>();
  /** The values of the sheet at hand. */
  private readonly tuple: Int32Array;
  /** Most steps leave the sheet of the state that they began in as it was. */
  private recalled = -1;

  constructor(variables: readonly Variable[]) {
    this.variables = variables;
    this.tuple = new Int32Array(Math.max(variables.length, 1));
  }

  numberOf(position: Position): number {
    const { variables, tuple, sheets } = this;
    if (this.recalled >= 0 && sheets[this.recalled] === position.sheet) return this.recalled;
    for (let index = 0; index < variables.length; index++) {
      const value = (variables[index] as Variable).of(position);
      const isSmall = Number.isInteger(value) && Math.abs(value) < SMALL;
      tuple[index] = isSmall ? value : SMALL + this.otherValues.add(value);
    }
    const number = this.tuples.add(tuple);
    sheets[number] ??= position.sheet;
    return number;
  }

  recall(number: number): Sheet {
    this.recalled = number;
    return this.sheets[number] as Sheet;
  }
}

interface Entry {
  readonly id: string;
  readonly number: number;
  readonly table: SheetTable;
}

/** The keys of a book's states. A state is a page, and what can still be read of the sheet there. */
export class BookKeys {
  private readonly rules: Rules;
  private readonly entries: readonly Entry[];
  private readonly byId: ReadonlyMap<string, Entry>;

  constructor(rules: Rules, extra?: ExtraReads) {
    const tables = new Map<readonly Variable[], SheetTable>();
    this.rules = rules;
    this.entries = [...livenessOf(rules, extra)].map(([id, live], number) => {
      const table = tables.get(live) ?? new SheetTable(live);
      tables.set(live, table);
      return { id, number, table };
    });
    this.byId = new Map(this.entries.map((entry) => [entry.id, entry]));
  }

  liveOn(page: string): readonly Variable[] {
    return this.entryOf(page).table.variables;
  }

  keyOf(position: Position): number {
    const { number, table } = this.entryOf(position.page);
    return table.numberOf(position) * this.entries.length + number;
  }

  /** A position that plays on exactly as any other with this key would. */
  positionOf(key: number): Position {
    const { id, table } = this.entries[key % this.entries.length] as Entry;
    return { page: id, sheet: table.recall(Math.floor(key / this.entries.length)) };
  }

  private entryOf(page: string): Entry {
    // A game may be on a page that the book lacks, and `pageOf` words that error.
    return this.byId.get(page) ?? (pageOf(this.rules, page) as never);
  }
}
