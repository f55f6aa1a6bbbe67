import type { SheetValue } from "../engine/engine.js";

/** The values that one thing on the sheet has whenever a choice is the best. */
export interface SheetRange extends Omit<SheetValue, "value"> {
  /** An occupation, flag or item is 1 if the character has it, and 0 if not. */
  readonly min: number;
  readonly max: number;
}

/** One thing's value on each of some sheets. It is NaN on one that lacks it. */
export interface Column extends Omit<SheetValue, "value"> {
  readonly values: Float64Array;
}

/** What a reader takes in most easily comes last here, and first in a result. */
const KINDS = ["rating", "counter", "resource", "flag", "item", "occupation"];

/** A table with a row for each node. A page may have many, so their lists are not kept. */
export function columnsOf(
  nodes: readonly number[],
  valuesAt: (node: number) => readonly SheetValue[],
): Column[] {
  const byName = new Map<string, Column[]>();
  nodes.forEach((node, row) => {
    for (const { kind, name, value } of valuesAt(node)) {
      const namesakes = byName.get(name) ?? [];
      let column = namesakes.find((other) => other.kind === kind);
      if (!column) {
        column = { kind, name, values: new Float64Array(nodes.length).fill(Number.NaN) };
        byName.set(name, [...namesakes, column]);
      }
      column.values[row] = value;
    }
  });
  return [...byName.values()].flat().sort((a, b) => KINDS.indexOf(b.kind) - KINDS.indexOf(a.kind));
}

/** A few ranges that hold all of `rows` and shut out the most `others`, the most telling first. */
export function tellingRanges(
  columns: readonly Column[],
  rows: readonly number[],
  others: readonly number[],
): SheetRange[] {
  let useful = columns.map(({ kind, name, values }) => {
    const at = (row: number): number => values[row] as number;
    const min = rows.reduce((least, row) => Math.min(least, at(row)), Infinity);
    const max = rows.reduce((most, row) => Math.max(most, at(row)), -Infinity);
    return {
      range: { kind, name, min, max },
      admits: (row: number) => !(at(row) < min || at(row) > max),
    };
  });
  const ranges: SheetRange[] = [];
  for (let left = others; ; ) {
    const [best, ...rest] = useful
      .map((candidate) => ({ candidate, admitted: left.filter(candidate.admits) }))
      .filter(({ admitted }) => admitted.length < left.length)
      .sort((a, b) => a.admitted.length - b.admitted.length);
    if (!best) return ranges;
    ranges.push(best.candidate.range);
    left = best.admitted;
    useful = rest.map(({ candidate }) => candidate);
  }
}
