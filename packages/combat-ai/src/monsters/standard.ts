// The general targeting, applied to `Target` with the standard profile.
import type { Rng } from "@oddsmith/chance";
import { checkOptions, fail } from "@oddsmith/validation";
import { reject } from "../guards.js";
import { chancesOf } from "../predict/integral.js";
import { byId } from "../predict/odds.js";
import { planBarrage, predictShares } from "../predict/shares.js";
import { readLineup } from "../targeting/lineup.js";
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

/**
 * Each player's exact share of a run of attacks, from no hits. Every attack hits, and HP stands
 * still. Past the state limit it throws `state_limit`, where `attackShares` would sample.
 */
export function expectedShares(
  targets: readonly Target[],
  options: { readonly attacks: number; readonly stateLimit?: number },
): Record<string, number> {
  checkOptions(options, ["attacks", "stateLimit"]);
  // A single sample, since none is wanted.
  const plan = planBarrage(targets, monsterTargeting, { ...options, samples: 1 });
  const { method, shares } = predictShares(plan);
  if (method === "exact") return shares;
  const cause = `Exact shares need more than ${plan.settings.stateLimit.toLocaleString("en")} states.`;
  return fail("state_limit", ["attacks"], `${cause} Use fewer attacks, or sample: attackShares.`);
}
