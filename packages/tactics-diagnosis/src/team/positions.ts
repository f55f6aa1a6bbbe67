import { areAlike, areNeighbors, type Cell, isWide, PITCH } from "@oddsmith/tactic";
import { groupOf } from "./groups.js";

/**
 * How a cell lies to a player's listed positions. `impossible` is a keeper outfield, or an
 * outfielder in goal. `unknown` is a player who lists none.
 */
export type PositionMatch = "natural" | "near" | "far" | "impossible" | "unknown";

/** Wingers swap flanks as a matter of course, and the inner lanes of a band are one position. */
function matchOne(listed: Cell, cell: Cell): PositionMatch {
  if ((listed === "GK") !== (cell === "GK")) return "impossible";
  if (listed === cell || (areAlike(listed, cell) && !isWide(PITCH[cell]))) return "natural";
  const areWingers = groupOf(PITCH[listed]) === "winger" && groupOf(PITCH[cell]) === "winger";
  return areWingers || areNeighbors(listed, cell) ? "near" : "far";
}

const BEST_FIRST: readonly PositionMatch[] = ["natural", "near", "far", "impossible"];

export function matchPosition(positions: readonly Cell[], cell: Cell): PositionMatch {
  const matches = positions.map((listed) => matchOne(listed, cell));
  return BEST_FIRST.find((match) => matches.includes(match)) ?? "unknown";
}

/** The steps to a cell from the nearest of some positions. A step across is half of one forward. */
export function stepsTo(cell: Cell, positions: readonly Cell[]): number {
  const side = (at: Cell): number => (isWide(PITCH[at]) ? PITCH[at].column - 2 : 0);
  const stepsFrom = (from: Cell): number =>
    Math.abs(PITCH[from].row - PITCH[cell].row) + Math.abs(side(from) - side(cell)) / 2;
  return Math.min(...positions.map(stepsFrom));
}
