import type { SheetValue } from "../engine/engine.js";
import { idOf } from "./model/subject.js";

/** The values that one thing on the sheet has whenever a choice is the best. */
export interface SheetRange extends Omit<SheetValue, "value"> {
  /** An occupation, flag or item is 1 if the character has it, and 0 if not. */
  readonly min: number;
  readonly max: number;
}

type Values = readonly SheetValue[];

/** What a reader takes in most easily comes first. Other kinds come last. */
const KINDS = ["rating", "counter", "resource", "flag", "item", "occupation"];

/** A few ranges that hold all of `sheets` and shut out the most `others`, the most telling first. */
export function tellingRanges(sheets: readonly Values[], others: readonly Values[]): SheetRange[] {
  if (others.length === 0) return [];
  const bounds = new Map<string, SheetRange>();
  for (const { kind, name, value } of sheets.flat()) {
    const { min = value, max = value } = bounds.get(idOf({ kind, name })) ?? {};
    bounds.set(idOf({ kind, name }), {
      kind,
      name,
      min: Math.min(min, value),
      max: Math.max(max, value),
    });
  }
  const admitted = ({ kind, name, min, max }: SheetRange, among: readonly Values[]): Values[] =>
    among.filter((sheet) => {
      const value = sheet.find((held) => held.name === name && held.kind === kind)?.value ?? min;
      return value >= min && value <= max;
    });
  const ranges: SheetRange[] = [];
  let useful = [...bounds.values()].sort((a, b) => KINDS.indexOf(b.kind) - KINDS.indexOf(a.kind));
  for (let left = others; ; ) {
    const [best, ...rest] = useful
      .map((range) => ({ range, kept: admitted(range, left) }))
      .filter(({ kept }) => kept.length < left.length)
      .sort((a, b) => a.kept.length - b.kept.length);
    if (!best) return ranges;
    ranges.push(best.range);
    left = best.kept;
    useful = rest.map(({ range }) => range);
  }
}
