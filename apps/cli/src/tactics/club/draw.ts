import { formatChance } from "@oddsmith/chance";
import type { Familiarity } from "@oddsmith/tactics-familiarity";
import { bar, table } from "../../terminal/layout.js";
import { dim, green, type Line, red } from "../../terminal/text.js";

const AXES = ["overall", "formation", "strategy"] as const;

export function percent(level: number): string {
  return formatChance(level, 0);
}

/** A change in familiarity, in percentage points. */
export function points(change: number): Line {
  const size = Math.abs(change * 100).toFixed(1);
  if (size === "0.0") return dim(size);
  return change > 0 ? green(`+${size}`) : red(`-${size}`);
}

/** The three axes as bars, with the change since `before` if that is given. */
export function drawAxes(familiarity: Familiarity, before?: Familiarity): Line[] {
  const rows = AXES.map((axis) => {
    const level = familiarity[axis];
    const change = before ? [points(level - before[axis])] : [];
    return [axis, bar(level), percent(level), ...change];
  });
  return table(rows, "llrr");
}
