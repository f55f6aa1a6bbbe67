import type { Sheet } from "../book/sheet.js";
import type { Position } from "../engine/engine.js";
import { pageOf } from "../rules/offers.js";
import type { Rules } from "../rules/rules.js";
import type { Variable } from "../rules/values.js";
import { type ExtraReads, livenessOf } from "./liveness.js";

const HASH_FACTOR = 0x9e3779b1;

/** Numbers sheets by the values of some variables. The first sheet with those stands for them all. */
class SheetTable {
  readonly variables: readonly Variable[];
  readonly scopes: { readonly sheet: Sheet }[] = [];
  /** The newest sheet with each hash, and for each sheet the one before it with the same hash. */
  private readonly newest = new Map<number, number>();
  private readonly earlier: number[] = [];
  /** The values of the sheet at hand. */
  private readonly values: Float64Array;
  /** Most steps leave the sheet of the state that they began in as it was. */
  private recalled = -1;

  constructor(variables: readonly Variable[]) {
    this.variables = variables;
    this.values = new Float64Array(variables.length);
  }

  numberOf(position: Position): number {
    const { variables, values, scopes, earlier } = this;
    if (this.recalled >= 0 && scopes[this.recalled]?.sheet === position.sheet) return this.recalled;
    let hash = 0;
    for (let index = 0; index < variables.length; index++) {
      const value = (variables[index] as Variable).of(position);
      values[index] = value;
      // Kept to 30 bits, which engines hold without a box.
      hash = (Math.imul(hash ^ (hash >>> 15), HASH_FACTOR) + value) & 0x3fffffff;
    }
    const newest = this.newest.get(hash) ?? -1;
    for (let number = newest; number >= 0; number = earlier[number] ?? -1) {
      const scope = scopes[number] as Position;
      if (variables.every((variable, index) => variable.of(scope) === values[index])) return number;
    }
    this.newest.set(hash, scopes.length);
    earlier.push(newest);
    return scopes.push({ sheet: position.sheet }) - 1;
  }

  recall(number: number): Sheet {
    this.recalled = number;
    return this.scopes[number]?.sheet as Sheet;
  }
}

interface Entry {
  readonly id: string;
  readonly number: number;
  readonly table: SheetTable;
}

/** The keys of a book's states. A state is a page, and what can still be read of the sheet there. */
export class Keys {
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
