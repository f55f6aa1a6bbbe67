import type { Familiarity } from "@oddsmith/tactics-familiarity";
import { bar, table } from "../terminal/layout.js";
import { bold, dim, green, type Line, red } from "../terminal/text.js";
import type { Words } from "./words.js";

const AXES = ["overall", "formation", "strategy"] as const;

export function heading(title: string, detail: string): Line {
  return [bold(title), dim(`  ${detail}`)];
}

/** A change in familiarity, in percentage points. */
export function points(change: number, words: Words): Line {
  const size = words.decimal(Math.abs(change * 100), 1);
  if (size === words.decimal(0, 1)) return dim(size);
  return change > 0 ? green(`+${size}`) : red(`-${size}`);
}

/** The three axes as bars, with the change since `before` if that is given. */
export function drawAxes(words: Words, familiarity: Familiarity, before?: Familiarity): Line[] {
  const rows = AXES.map((axis) => {
    const level = familiarity[axis];
    const change = before ? [points(level - before[axis], words)] : [];
    return [words.say(axis), bar(level), words.percent(level), ...change];
  });
  return table(rows, "llrr");
}
