import type { Terms } from "@oddsmith/tactic";
import { describeValue, failIfAny, type Problem } from "@oddsmith/validation";
import { PROBLEM_LIMIT } from "../roster/limits.js";
import { dialectOf } from "../roster/positions.js";
import type { Squad, SquadOptions, TableLayout, TableNote, TableReport } from "../roster/types.js";
import { rateTable, readOveralls } from "./attributes.js";
import { misspellings } from "./check-columns.js";
import { type Columns, chooseColumns, headerTest, withFmMeanings } from "./columns.js";
import { type Grid, problemAt, readGrid } from "./grid.js";
import type { Header } from "./headers.js";
import { centerForwardIn, doubtfulColumns, looksLikeEa, looksLikeFm } from "./layout.js";
import { readPlayers } from "./players.js";
import { readBody } from "./rows.js";
import { SMALL_SCALE, statedScale } from "./scale.js";

/** Reads text with one player a row. A layout that the headers suggest must fit the scale too. */
export function readTable(text: string, options: SquadOptions, terms: Terms): Squad {
  const map = options.columns ?? {};
  const grid = readGrid(text, headerTest(map, terms));
  const asFm = looksLikeFm(grid) && readAs(withFmMeanings(grid, terms), "fm", options, terms);
  const squad = asFm || (looksLikeEa(grid, map, terms) && readAs(grid, "ea", options, terms));
  return squad || (readAs(grid, "own", options, terms) as Squad);
}

function fitsScale(layout: TableLayout, scale: number): boolean {
  return layout === "own" || (layout === "fm") === scale <= SMALL_SCALE;
}

function readAs(
  grid: Grid,
  layout: TableLayout,
  options: SquadOptions,
  terms: Terms,
): Squad | undefined {
  const { headerRow } = grid;
  const problems: Problem[] = [];
  const notes: TableNote[] = [];
  const map = options.columns ?? {};
  const columns = new Map(chooseColumns(grid, layout, map, terms));
  const body = readBody(grid, columns, notes, options.onProgress);
  if (body.size === 0) {
    failIfAny([problemAt("empty_input", headerRow, "No player follows the header.")]);
  }

  const stated = options.scale ?? statedScale(grid.title);
  const rated = rateTable(body, columns, { layout, headerRow, scale: stated, terms }, problems);
  const { scale } = rated;
  if (!fitsScale(layout, scale)) return undefined;
  problems.push(...doubtfulColumns(grid, columns, map, terms));

  const [overallColumn] = columns.get("overall") ?? [];
  const overalls = overallColumn && readOveralls(body, overallColumn, layout, scale);
  if (overallColumn && !overalls) {
    columns.delete("overall");
    notes.push(unreadOverall(overallColumn, headerRow, scale));
  }
  const dialect = dialectOf(terms.positions, centerForwardIn(grid, columns, layout));
  const players = readPlayers({ body, columns, dialect, rated, overalls }, { problems, notes });
  problems.sort((a, b) => Number(a.path[0]) - Number(b.path[0]));
  failIfAny(problems.slice(0, PROBLEM_LIMIT));
  return { players, table: reportOn(grid, columns, { layout, scale, notes }) };
}

function unreadOverall({ text }: Header, row: number, scale: number): TableNote {
  const cause = `Column ${describeValue(text)} was not read: it is not out of ${scale}.`;
  const message = `${cause} State its scale in its name, as in "${text} (5)".`;
  return { code: "skipped_column", row, message };
}

function reportOn(
  grid: Grid,
  columns: Columns,
  { layout, scale, notes }: Pick<TableReport, "layout" | "scale" | "notes">,
): TableReport {
  const taken = [...columns.values()].flat();
  const unused = grid.headers.filter((header) => header.text !== "" && !taken.includes(header));
  const names = [...columns].map(([field, headers]) => [field, headers.map(({ text }) => text)]);
  // Other games' tables are exported, not typed, and have dozens of columns that look like ours.
  const typos = layout === "own" ? misspellings(unused, columns, grid.headerRow) : [];
  return {
    layout,
    scale,
    columns: Object.fromEntries(names),
    unused: unused.map(({ text }) => text),
    notes: [...typos, ...notes].sort((a, b) => a.row - b.row),
  };
}
