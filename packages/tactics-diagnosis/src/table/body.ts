import { failIfAny, type Path, type Problem } from "@oddsmith/validation";
import { PROBLEM_LIMIT } from "../roster/limits.js";
import { problemAt, type Row } from "./grid.js";
import type { Header } from "./headers.js";

/** Reads the trimmed text of a cell, and adds to `problems` if it is bad. */
export type Parse<T> = (text: string, path: Path, problems: Problem[]) => T;

interface Column {
  readonly header: Header;
  /** Each distinct text, numbered in order of appearance. */
  readonly texts: Map<string, number>;
  /** The number of each player's text. */
  readonly cells: number[];
}

/**
 * The players' cells in the columns that are read. A column holds few distinct texts, so each is
 * kept and parsed once, where a large table's million cells would fill the heap.
 */
export class Body {
  private readonly columns: readonly Column[];
  private readonly rows: number[] = [];

  constructor(headers: readonly Header[]) {
    this.columns = [...new Set(headers)].map((header) => ({
      header,
      texts: new Map(),
      cells: [],
    }));
  }

  /** The number of players. */
  get size(): number {
    return this.rows.length;
  }

  add(row: Row): void {
    this.rows.push(row.number);
    for (const { header, texts, cells } of this.columns) {
      const text = row.cells[header.index] ?? "";
      const known = texts.get(text);
      cells.push(known ?? texts.size);
      if (known === undefined) texts.set(text, texts.size);
    }
  }

  /** The table's row for the player at an index. */
  rowOf(index: number): number {
    return this.rows[index] ?? 0;
  }

  /** The distinct texts of a column, trimmed. */
  textsOf(header: Header): string[] {
    return Array.from(this.columnOf(header).texts.keys(), (text) => text.trim());
  }

  /** A column's value for each player. Each bad cell's problems get its row and column. */
  parse<T>(header: Header, parse: Parse<T>, problems: Problem[]): T[] {
    const faults = new Map<number, Problem[]>();
    const values = this.textsOf(header).map((text, number) => {
      const found: Problem[] = [];
      const value = parse(text, [], found);
      if (found.length > 0) faults.set(number, found);
      // Suggesting a name is slow, so a column that is wrong throughout is not read to its end.
      if (faults.size >= PROBLEM_LIMIT) failIfAny(this.locate(header, faults));
      return value;
    });
    if (faults.size > 0) problems.push(...this.locate(header, faults));
    return this.columnOf(header).cells.map((number) => values[number] as T);
  }

  private locate(header: Header, faults: ReadonlyMap<number, readonly Problem[]>): Problem[] {
    const problems: Problem[] = [];
    for (const [index, number] of this.columnOf(header).cells.entries()) {
      for (const fault of faults.get(number) ?? []) {
        const { code, message } = fault;
        problems.push({ ...fault, ...problemAt(code, this.rowOf(index), message, header) });
      }
      if (problems.length >= PROBLEM_LIMIT) break;
    }
    return problems;
  }

  private columnOf(header: Header): Column {
    const column = this.columns.find((candidate) => candidate.header === header);
    if (!column) throw new RangeError(`The column "${header.text}" was not collected.`);
    return column;
  }
}
