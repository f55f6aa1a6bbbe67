import { failIfAny, type Problem } from "@oddsmith/validation";
import { PROBLEM_LIMIT } from "../limits.js";
import type { Squad, SquadOptions, TableLayout, TableNote, TableReport } from "../types.js";
import { rateTable } from "./attributes.js";
import { type Columns, chooseColumns, headerTest, misspellings } from "./columns.js";
import { type Grid, problemAt, readGrid } from "./grid.js";
import { doubtfulColumns, layoutOf } from "./layout.js";
import { readPlayers } from "./players.js";
import { readBody } from "./rows.js";
import { SMALL_SCALE, statedScale } from "./scale.js";

/** Reads CSV text with one player a row. */
export function readTable(text: string, options: SquadOptions): Squad {
  const map = options.columns ?? {};
  const grid = readGrid(text, headerTest(map));
  return readAs(grid, layoutOf(grid.headers, map), options);
}

function readAs(grid: Grid, layout: TableLayout, options: SquadOptions): Squad {
  const { headerRow } = grid;
  const problems: Problem[] = [];
  const notes: TableNote[] = [];
  const map = options.columns ?? {};
  const columns = chooseColumns(grid, layout, map);
  const body = readBody(grid, columns, notes);
  if (body.size === 0) {
    failIfAny([problemAt("empty_input", headerRow, "No player follows the header.")]);
  }

  const scale = options.scale ?? statedScale(grid.title);
  const rated = rateTable(body, columns, { layout, headerRow, scale }, problems);
  if (layout === "ea" && rated.scale <= SMALL_SCALE) return readAs(grid, "own", options);
  problems.push(...doubtfulColumns(grid, columns, map));

  const players = readPlayers(body, columns, rated, { problems, notes });
  problems.sort((a, b) => Number(a.path[0]) - Number(b.path[0]));
  failIfAny(problems.slice(0, PROBLEM_LIMIT));
  return { players, table: reportOn(grid, columns, { layout, scale: rated.scale, notes }) };
}

function reportOn(
  grid: Grid,
  columns: Columns,
  { layout, scale, notes }: Pick<TableReport, "layout" | "scale" | "notes">,
): TableReport {
  const taken = [...columns.values()].flat();
  const unused = grid.headers.filter((header) => header.text !== "" && !taken.includes(header));
  const names = [...columns].map(([field, headers]) => [field, headers.map(({ text }) => text)]);
  // EA's tables are exported, not typed, and have dozens of columns that look like ours.
  const typos = layout === "own" ? misspellings(unused, columns, grid.headerRow) : [];
  return {
    layout,
    scale,
    columns: Object.fromEntries(names),
    unused: unused.map(({ text }) => text),
    notes: [...typos, ...notes].sort((a, b) => a.row - b.row),
  };
}
