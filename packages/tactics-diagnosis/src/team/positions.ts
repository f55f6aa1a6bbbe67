import { areAlike, areNeighbors, type Cell, isWide, PITCH, type Place } from "@oddsmith/tactic";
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

const RANKS = { natural: 0, near: 1, far: 2, impossible: 3, unknown: 4 };

/** The best match among a player's positions. */
export function matchPosition(positions: readonly Cell[], cell: Cell): PositionMatch {
  let best: PositionMatch = "unknown";
  for (const listed of positions) {
    const match = matchOne(listed, cell);
    if (RANKS[match] < RANKS[best]) best = match;
  }
  return best;
}

/** The steps to a cell from the nearest of some positions. From a flank to the middle is one. */
export function stepsTo(cell: Cell, positions: readonly Cell[]): number {
  const to = PITCH[cell];
  let fewest = Number.POSITIVE_INFINITY;
  for (const position of positions) {
    const from = PITCH[position];
    fewest = Math.min(fewest, Math.abs(from.row - to.row) + Math.abs(sideOf(from) - sideOf(to)));
  }
  return fewest;
}

function sideOf({ lane }: Place): number {
  return Number(lane === "R") - Number(lane === "L");
}
