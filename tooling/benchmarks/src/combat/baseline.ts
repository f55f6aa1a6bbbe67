import type { Focus, Rng, Target } from "@oddsmith/combat-ai";

function effectiveDefense({ monster, heldItem }: Target): number {
  const buffs = (monster.buffs ?? []).filter((buff) => buff.type.toLowerCase() === "def");
  const bonus = buffs.reduce((total, buff) => total + buff.power, 0);
  return monster.def + (heldItem?.stats?.def ?? 0) + bonus;
}

/** The formula as a game would write it for itself: map, sort, pick. It checks nothing. */
export function plainPick<T extends Target>(
  targets: readonly T[],
  recentTargets: Focus,
  rng: Rng,
  extraScore?: (target: T) => number,
): string | undefined {
  const living = targets.filter(({ monster }) => monster.hp > 0);
  const defs = living.map(effectiveDefense);
  const defMin = Math.min(...defs);
  const defRange = Math.max(1, Math.max(...defs) - defMin);
  const scored = living.map((target, index) => {
    const { playerId, monster } = target;
    const aggro = (((defs[index] as number) - defMin) / defRange) * 24;
    const finisher = Math.min(16, Math.max(0, (1 - monster.hp / monster.hpMax) * 16));
    const noise = rng() * 12 - 6;
    const focus = (recentTargets[playerId] ?? 0) * 8;
    return { playerId, score: aggro + 8 + finisher + noise - focus + (extraScore?.(target) ?? 0) };
  });
  scored.sort((a, b) => b.score - a.score);
  const roll = rng();
  const rank = Number(roll >= 0.6) + Number(roll >= 0.9);
  return scored[Math.min(rank, scored.length - 1)]?.playerId;
}
