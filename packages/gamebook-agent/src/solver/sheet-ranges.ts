import { own } from "@oddsmith/validation";
import { holds, RESOURCE_FIELDS } from "../rules/conditions.js";
import { rollValue, type Sheet } from "../rules/sheet.js";

/** The values that one thing on the sheet has whenever a choice is the best. */
export interface SheetRange {
  readonly kind: "occupation" | "resource" | "rating" | "counter" | "flag" | "item";
  /** Such as `Nurse`, `luck`, `Stealth` or a flag's name. */
  readonly name: string;
  /** An occupation, flag or item is 1 if the character has it, and 0 if not. */
  readonly min: number;
  readonly max: number;
}

interface Feature extends Pick<SheetRange, "kind" | "name"> {
  readonly read: (sheet: Sheet) => number;
}

/** What may differ among some sheets, with what a reader takes in most easily first. */
function featuresOf(sheets: readonly Sheet[]): Feature[] {
  // Sheets share their lists and records, so there are few to look through.
  const distinct = <Field extends keyof Sheet>(...fields: Field[]): Sheet[Field][] =>
    fields.flatMap((field) => [...new Set(sheets.map((sheet) => sheet[field]))]);
  const named = (kind: Feature["kind"], names: string[], read: (s: Sheet, n: string) => number) =>
    [...new Set(names)].map((name): Feature => ({ kind, name, read: (s) => read(s, name) }));
  const held = (kind: "occupation" | "flag" | "item", names: string[]): Feature[] =>
    named(kind, names, (sheet, name) => Number(holds({ [kind]: name }, sheet)));

  const occupations = distinct("occupation").filter((name) => name !== null);
  const counters = distinct("counters").flatMap(Object.keys);
  return [
    ...held("occupation", occupations),
    ...held("item", distinct("equipment", "weapons").flat()),
    ...held("flag", distinct("flags").flat()),
    ...Object.entries(RESOURCE_FIELDS).map(
      ([name, field]): Feature => ({ kind: "resource", name, read: (sheet) => sheet[field] }),
    ),
    ...named("counter", counters, (sheet, name) => own(sheet.counters, name) ?? 0),
    ...named("rating", distinct("characteristics", "skills").flatMap(Object.keys), rollValue),
  ];
}

/** A few ranges that hold all of `sheets` and shut out the most `others`, the most telling first. */
export function tellingRanges(sheets: readonly Sheet[], others: readonly Sheet[]): SheetRange[] {
  if (others.length === 0) return [];
  const bounded = featuresOf(sheets.concat(others)).map(({ kind, name, read }) => {
    const min = sheets.reduce((least, sheet) => Math.min(least, read(sheet)), Infinity);
    const max = sheets.reduce((most, sheet) => Math.max(most, read(sheet)), -Infinity);
    const admits = (sheet: Sheet): boolean => read(sheet) >= min && read(sheet) <= max;
    return { range: { kind, name, min, max }, admits };
  });
  const ranges: SheetRange[] = [];
  for (let left = others, useful = bounded; ; ) {
    const trials = useful
      .map((candidate) => ({ candidate, admitted: left.filter(candidate.admits) }))
      .filter(({ admitted }) => admitted.length < left.length)
      .sort((a, b) => a.admitted.length - b.admitted.length);
    const [best, ...rest] = trials;
    if (!best) return ranges;
    ranges.push(best.candidate.range);
    left = best.admitted;
    useful = rest.map(({ candidate }) => candidate);
  }
}
