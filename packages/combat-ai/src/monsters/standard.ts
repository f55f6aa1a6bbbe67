// The general targeting, applied to `Target` with the standard profile.
import type { Rng } from "@oddsmith/chance";
import { fail } from "@oddsmith/validation";
import { exactShares } from "../predict/exact-shares.js";
import { byId, pickOdds } from "../predict/odds.js";
import { planBarrage } from "../predict/shares.js";
import { readLineup } from "../targeting/lineup.js";
import { drawIndex } from "../targeting/pick.js";
import type { Focus } from "../targeting/types.js";
import { monsterTargeting, type Target } from "./target.js";

/** The id of the player whom an enemy attacks, or `null` if none is eligible. */
export function pickEnemyTargetByDEF(
  targets: readonly Target[],
  recentTargets: Focus = {},
  rngFn: Rng = Math.random,
): string | null {
  const lineup = readLineup(targets, monsterTargeting, { focus: recentTargets });
  return lineup.ids[drawIndex(lineup, rngFn)] ?? null;
}

/** The exact chance that `pickEnemyTargetByDEF` returns each id. */
export function targetOdds(
  targets: readonly Target[],
  recentTargets: Focus = {},
): Record<string, number> {
  return pickOdds(targets, monsterTargeting, { focus: recentTargets });
}

/**
 * Each player's exact share of a run of attacks, from no hits. Every attack hits, and HP stands
 * still. Past the state limit it throws `state_limit`, where `attackShares` would sample.
 */
export function expectedShares(
  targets: readonly Target[],
  options: { readonly attacks: number; readonly stateLimit?: number },
): Record<string, number> {
  const { barrage, stateLimit } = planBarrage(targets, monsterTargeting, options);
  const { shares } = exactShares(barrage, stateLimit);
  if (shares) return byId(barrage.lineup, shares);
  const cause = `Exact shares need more than ${stateLimit.toLocaleString("en")} states.`;
  return fail("state_limit", ["attacks"], `${cause} Use fewer attacks, or sample: attackShares.`);
}
