import { ATTRIBUTES, type Attribute, type Attributes } from "@oddsmith/tactic";
import type { Problem } from "@oddsmith/validation";
import type { TableLayout } from "../types.js";
import type { Columns } from "./columns.js";
import { type Ratings, readRatings } from "./ratings.js";
import type { Row } from "./rows.js";
import { inferScale, oddColumns, offScale } from "./scale.js";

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
  rows: readonly Row[],
  columns: Columns,
  context: Context,
  problems: Problem[],
): RatedTable {
  const sources = ATTRIBUTES.filter((name) => columns.has(name)).map((name) => {
    const headers = columns.get(name) ?? [];
    const parts = headers.map((header) =>
      readRatings(rows, header, name === "work_rate", problems),
    );
    return { name, parts };
  });
  const all = sources.flatMap(({ parts }) => parts);
  const onTableScale = (column: Ratings): boolean => column.scale === undefined;
  const isInferred = context.scale === undefined;
  const scale = context.scale ?? inferScale(all.filter(onTableScale), context.layout);

  problems.push(...all.flatMap((column) => offScale(column, rows, { scale, isInferred })));
  if (isInferred && scale === 100) {
    // Outfielders are rated very low at keeping goal on any scale.
    const outfield = sources.flatMap(({ name, parts }) => (name.startsWith("gk_") ? [] : parts));
    problems.push(...oddColumns(outfield.filter(onTableScale), context.headerRow));
  }
  return { scale, sources };
}

/** One player's attributes, each the mean of those of its cells that are not empty. */
export function attributesAt({ scale, sources }: RatedTable, index: number): Attributes {
  const attributes: { -readonly [Name in Attribute]?: number } = {};
  for (const { name, parts } of sources) {
    let sum = 0;
    let count = 0;
    for (const part of parts) {
      const value = part.values[index] ?? Number.NaN;
      if (Number.isNaN(value)) continue;
      sum += value / (part.scale ?? scale);
      count += 1;
    }
    if (count > 0) attributes[name] = sum / count;
  }
  return attributes;
}
