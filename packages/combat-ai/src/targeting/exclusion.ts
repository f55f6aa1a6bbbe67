import type { Targeting } from "./types.js";

/** Why a living target cannot be attacked, whoever taunts. Nothing, if it can. */
export function brokenRule<T, C>(
  target: T,
  targeting: Targeting<T, C>,
  context: C,
  distance: number,
): string | undefined {
  if (targeting.hasFled?.(target, context)) return "fled";
  if (targeting.untargetable?.(target, context)) return "untargetable";
  if (distance > (targeting.profile.reach ?? distance)) return "out_of_reach";
  for (const rule in targeting.exclude) {
    if (targeting.exclude[rule]?.(target, context)) return rule;
  }
  return undefined;
}

/** If an eligible target taunts, gives those that do not a reason to be left out. */
export function applyTaunts<T, C>(
  targets: readonly T[],
  { taunting }: Targeting<T, C>,
  context: C,
  reasons: (string | undefined)[],
): void {
  if (!taunting || !targets.some((target, at) => !reasons[at] && taunting(target, context))) return;
  targets.forEach((target, index) => {
    if (!reasons[index] && !taunting(target, context)) reasons[index] = "taunt";
  });
}
