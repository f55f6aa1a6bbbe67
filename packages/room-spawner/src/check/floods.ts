import { formatRareChance } from "@oddsmith/chance";
import { describeValue } from "@oddsmith/validation";
import type { EntryRule, PoolRule, Rules } from "../rule/rules.js";
import type { Scene } from "../rule/scene.js";
import { type TableProblem, warning } from "./problem.js";

/** A flood takes at least this share of its pool's draws, and this many times its weight's share. */
const LEAST_SHARE = 0.2;
const LEAST_GAIN = 5;

/** Weights that move with the run are meant to change the shares. */
function movesWithRun({ entries }: PoolRule, { inputs }: Rules): boolean {
  const formulas = entries.flatMap(({ weight, conditions }) => [weight, ...conditions]);
  return formulas.some(({ reads }) => reads.some((name) => inputs.changing.has(inputs.get(name))));
}

/** Entries that are meant to be rare, and come often because the others are capped or left out. */
export function floods(scene: Scene, drawsOf: (entry: EntryRule) => number): TableProblem[] {
  const pools = [scene.rules.byWeight, ...scene.rules.pools.values()];
  return pools.flatMap((pool) => {
    const { whole, hasChances } = scene.menu(pool);
    if (pool.pick !== "one" || hasChances || movesWithRun(pool, scene.rules)) return [];
    const { values, weights, total } = whole.offers;
    const draws = values.reduce((sum, { entry }) => sum + drawsOf(entry), 0);
    return values.flatMap(({ entry, spawns, draws: inner }, index) => {
      const meant = (weights[index] ?? 0) / total;
      const share = drawsOf(entry) / draws;
      const isFlood = share >= LEAST_SHARE && share >= LEAST_GAIN * meant;
      if (!isFlood || spawns.length + inner.length === 0) return [];
      const weight = `${describeValue(entry.label)} has ${formatRareChance(meant)} of the weight`;
      const taken = `takes ${formatRareChance(share)} of the draws`;
      const message = `${weight}, but ${taken}: it gets what the others cannot. Give it a cap.`;
      return [warning("entry_floods", entry.path, message)];
    });
  });
}
