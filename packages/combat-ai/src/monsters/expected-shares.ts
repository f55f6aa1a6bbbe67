import { checkOptions, fail } from "@oddsmith/validation";
import { planBarrage, predictShares } from "../shares/shares.js";
import { monsterTargeting, type Target } from "./target.js";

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
