import type { Path, Problem } from "@oddsmith/validation";
import { pathOf } from "../../book/book.js";
import { placeOf } from "../../book/place.js";
import type { Playable, Position, SheetValue, StartOptions } from "../../engine/engine.js";
import { BookKeys } from "../../liveness/keys.js";
import { type Link, linksFrom } from "../../liveness/links.js";
import type { ExtraReads } from "../../liveness/liveness.js";
import { engineOf } from "../../loading/engine-of.js";
import { BookEngine } from "../../rules/book-engine.js";
import { pageOf } from "../../rules/offers.js";
import type { BookOffer } from "../../rules/rules.js";
import type { Variable } from "../../rules/values.js";
import { type Deed, plainSubject, type Subject } from "./subject.js";

/** One of our own books, whose rules say what they read, and where they lead. */
export class BookSubject implements Subject {
  readonly engine: BookEngine;
  readonly endings: readonly string[];
  readonly keys: BookKeys;

  constructor(engine: BookEngine, extra?: ExtraReads) {
    this.engine = engine;
    this.endings = engine.rules.book.endings;
    this.keys = new BookKeys(engine.rules, extra);
  }

  key(position: Position): number {
    return this.keys.keyOf(position);
  }

  fromKey(key: number): Position {
    return this.keys.positionOf(key);
  }

  values(position: Position): SheetValue[] {
    return valuesOf(this.keys.liveOn(position.page), position);
  }

  allValues(position: Position): SheetValue[] {
    const { symbols, sheet } = this.engine.rules;
    const counters = Object.keys(sheet.counters).map((name) => symbols.counter(name));
    return valuesOf([...new Set([...counters, ...this.keys.liveOn(position.page)])], position);
  }

  describe(position: Position, add: (name: unknown, value: number) => void): void {
    for (const variable of this.keys.liveOn(position.page)) add(variable, variable.of(position));
  }

  deedOf({ move, source }: BookOffer): Deed {
    return move ?? (source as Deed);
  }

  linksFrom(page: string): Link[] {
    return linksFrom(pageOf(this.engine.rules, page), this.engine.rules);
  }

  pathOf(page: string, ...keys: Path): Path {
    return [...pathOf(page, this.engine.rules.book.source), ...keys];
  }

  locate(path: Path): Pick<Problem, "place" | "line"> {
    const { book, lineOf } = this.engine.rules;
    const line = lineOf?.(path);
    return { place: placeOf(path, book.source.root), ...(line && { line }) };
  }
}

/** Two variables can share a name, as an item does in each of its lists. The higher value is its. */
function valuesOf(variables: readonly Variable[], position: Position): SheetValue[] {
  const values: SheetValue[] = [];
  for (const { kind, name, of } of variables) {
    const value = Math.max(of(position), kind === "counter" ? -Infinity : 0);
    const mayHaveTwin = kind === "item" || kind === "rating";
    const twin = mayHaveTwin
      ? values.findIndex((other) => other.name === name && other.kind === kind)
      : -1;
    if (twin < 0) values.push({ kind, name, value });
    else if (value > 0) values[twin] = { kind, name, value };
  }
  return values;
}

export function subjectOf(book: Playable, { start, set }: StartOptions): Subject {
  const engine = engineOf(book, { start, set });
  return engine instanceof BookEngine ? new BookSubject(engine) : plainSubject(engine);
}
