import { ATTRIBUTES, type Attribute, type Attributes } from "@oddsmith/tactic";
import type { Problem } from "@oddsmith/validation";
import type { TableLayout } from "../types.js";
import type { Body } from "./body.js";
import type { Columns } from "./columns.js";
import { type Ratings, readRatings, WORK_RATE_TOP } from "./ratings.js";
import { inferScale, oddColumns, offScale, SMALL_SCALE } from "./scale.js";

/** The attribute columns of a table, read and checked. */
export interface RatedTable {
  readonly scale: number;
  readonly sources: readonly { readonly name: Attribute; readonly parts: readonly Ratings[] }[];
}

interface Context {
  readonly layout: TableLayout;
  readonly headerRow: number;
  /** The scale that the caller or the title states. */
  readonly scale: number | undefined;
}

export function rateTable(
  body: Body,
  columns: Columns,
  context: Context,
  problems: Problem[],
): RatedTable {
  const sources = ATTRIBUTES.filter((name) => columns.has(name)).map((name) => {
    const headers = columns.get(name) ?? [];
    const kind = { isWorkRate: name === "work_rate", layout: context.layout };
    const parts = headers.map((header) => readRatings(body, header, kind, problems));
    return { name, parts };
  });
  const all = sources.flatMap(({ parts }) => parts);
  const onTableScale = all.filter((column) => column.scale === undefined);
  const isInferred = context.scale === undefined;
  const scale = context.scale ?? inferScale(onTableScale, context.layout);

  problems.push(...all.flatMap((column) => offScale(column, body, { scale, isInferred })));
  for (const { name, parts } of isInferred ? sources : []) {
    const top = likelyOtherScale(name, scale);
    if (top) problems.push(...oddColumns(parts, top, { scale, headerRow: context.headerRow }));
  }
  return { scale, sources };
}

/** A smaller scale that people give this attribute, in a table on `scale`. */
function likelyOtherScale(name: Attribute, scale: number): number | undefined {
  // Outfielders are rated very low at keeping goal on any scale.
  if (scale === 100 && !name.startsWith("gk_")) return SMALL_SCALE;
  return name === "work_rate" && scale > WORK_RATE_TOP ? WORK_RATE_TOP : undefined;
}

/** The mean of those of a player's cells that are not empty, from 0 to 1, or NaN if all are. */
function meanAt(parts: readonly Ratings[], index: number, scale: number): number {
  let sum = 0;
  let count = 0;
  for (const part of parts) {
    const value = part.values[index] ?? Number.NaN;
    if (Number.isNaN(value)) continue;
    sum += value / (part.scale ?? scale);
    count += 1;
  }
  return sum / count;
}

/** Returns a function that gives the attributes of the player at an index. */
export function attributeReader({ scale, sources }: RatedTable): (index: number) => Attributes {
  // Twenty keys added one by one make a hash table of each object, so a template is copied.
  const templates = new Map<number, Record<string, number>>();
  const means = new Float64Array(sources.length);
  const isRated = (at: number): boolean => !Number.isNaN(means[at]);
  return (index) => {
    let ratedBits = 0;
    sources.forEach(({ parts }, at) => {
      means[at] = meanAt(parts, index, scale);
      if (isRated(at)) ratedBits |= 1 << at;
    });
    const template =
      templates.get(ratedBits) ??
      Object.fromEntries(sources.filter((_, at) => isRated(at)).map(({ name }) => [name, 0.5]));
    templates.set(ratedBits, template);

    const attributes = { ...template };
    sources.forEach(({ name }, at) => {
      if (isRated(at)) attributes[name] = means[at] as number;
    });
    return attributes;
  };
}
