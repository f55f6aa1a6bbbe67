// The general targeting, applied to `Target` with the standard profile.
import type { Rng } from "@oddsmith/chance";
import { reject } from "../guards.js";
import { chancesOf } from "../targeting/integral.js";
import { readLineup } from "../targeting/lineup.js";
import { byId } from "../targeting/odds.js";
import { drawIndex } from "../targeting/pick.js";
import type { Focus } from "../targeting/types.js";
import { monsterTargeting, type Target } from "./target.js";

/** The id of the player whom an enemy attacks, or `null` if none is eligible. */
export function pickEnemyTargetByDEF(
  targets: readonly Target[],
  recentTargets?: Focus | null,
  rngFn: Rng = Math.random,
): string | null {
  if (typeof rngFn !== "function") reject(["rng"], "a function", rngFn);
  const lineup = readLineup(targets, monsterTargeting, { focus: recentTargets });
  return lineup.ids[drawIndex(lineup, rngFn)] ?? null;
}

/** The exact chance that `pickEnemyTargetByDEF` returns each id. */
export function targetOdds(
  targets: readonly Target[],
  recentTargets?: Focus | null,
): Record<string, number> {
  const lineup = readLineup(targets, monsterTargeting, { focus: recentTargets });
  return byId(lineup, chancesOf(lineup));
}
