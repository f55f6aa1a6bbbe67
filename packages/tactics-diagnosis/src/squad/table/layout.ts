// Whose table this is. It matters most for `positioning`, which means another thing in each.
import type { Problem } from "@oddsmith/validation";
import type { ColumnMap, TableLayout } from "../types.js";
import type { Columns } from "./columns.js";
import { type Grid, problemAt } from "./grid.js";
import { EA_HINTS, type Header, leaningOf } from "./headers.js";

function leaningOfRow(headers: readonly Header[]): number {
  return headers.reduce((sum, { key }) => sum + leaningOf(key), 0);
}

/** The whole header row decides. A hint such as `overall` only breaks a tie. */
export function layoutOf(headers: readonly Header[], map: ColumnMap): TableLayout {
  const leaning = leaningOfRow(headers);
  if (leaning !== 0) return leaning > 0 ? "ea" : "own";
  const isHinted = headers.some(({ key }) => EA_HINTS.has(key));
  return isHinted && !map.positioning ? "ea" : "own";
}

/** A hint is too little to read `positioning` as `movement` on. */
export function doubtfulColumns(grid: Grid, columns: Columns, map: ColumnMap): Problem[] {
  const header = columns.get("movement")?.find(({ key }) => key === "positioning");
  if (!header || map.movement || leaningOfRow(grid.headers) > 0) return [];
  const message =
    "EA's tables mean movement in attack by this, and the other headers leave open whether " +
    'this is one. Rename it "Attacking positioning" or "Defensive positioning", or map it.';
  return [problemAt("ambiguous_column", grid.headerRow, message, header)];
}
