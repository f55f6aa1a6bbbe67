// The general targeting, applied to `Target` with the standard profile.
import type { Rng } from "@oddsmith/chance";
import { checkOptions, fail } from "@oddsmith/validation";
import { exactShares } from "../predict/exact-shares.js";
import { chancesOf } from "../predict/integral.js";
import { byId } from "../predict/odds.js";
import { planBarrage } from "../predict/shares.js";
import { readPlainLineup } from "../targeting/lineup.js";
import { drawIndex } from "../targeting/pick.js";
import type { Focus } from "../targeting/types.js";
import { monsterTargeting, type Target } from "./target.js";

/** The id of the player whom an enemy attacks, or `null` if none is eligible. */
export function pickEnemyTargetByDEF(
  targets: readonly Target[],
  recentTargets?: Focus | null,
  rngFn: Rng = Math.random,
): string | null {
  const lineup = readPlainLineup(targets, monsterTargeting, recentTargets);
  return lineup.ids[drawIndex(lineup, rngFn)] ?? null;
}

/** The exact chance that `pickEnemyTargetByDEF` returns each id. */
export function targetOdds(
  targets: readonly Target[],
  recentTargets?: Focus | null,
): Record<string, number> {
  const lineup = readPlainLineup(targets, monsterTargeting, recentTargets);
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
  const { barrage, stateLimit } = planBarrage(targets, monsterTargeting, options);
  const { shares } = exactShares(barrage, stateLimit);
  if (shares) return byId(barrage.lineup, shares);
  const cause = `Exact shares need more than ${stateLimit.toLocaleString("en")} states.`;
  return fail("state_limit", ["attacks"], `${cause} Use fewer attacks, or sample: attackShares.`);
}
