import type { Targeting } from "./types.js";

/** The built-in rule that keeps a living target from being attacked, if any does. */
export function brokenRule<T, C>(
  target: T,
  targeting: Targeting<T, C>,
  context: C,
  distance: number,
): string | undefined {
  if (targeting.hasFled?.(target, context)) return "fled";
  if (targeting.untargetable?.(target, context)) return "untargetable";
  if (distance > (targeting.profile.reach ?? distance)) return "out_of_reach";
  return undefined;
}

/** Gives each target that is still in the name of the first of the game's rules that it breaks. */
export function applyCustomRules<T, C>(
  targets: readonly T[],
  rules: NonNullable<Targeting<T, C>["exclude"]>,
  context: C,
  reasons: (string | undefined)[],
): void {
  for (const name in rules) {
    targets.forEach((target, index) => {
      if (!reasons[index] && rules[name]?.(target, context)) reasons[index] = name;
    });
  }
}

/**
 * If eligible targets taunt, gives all but the newest taunters a reason to be left out. Returns
 * whether any taunts.
 */
export function applyTaunts<T, C>(
  targets: readonly T[],
  { taunting }: Targeting<T, C>,
  context: C,
  reasons: (string | undefined)[],
): boolean {
  if (!taunting || !targets.some((target, at) => !reasons[at] && taunting(target, context))) {
    return false;
  }
  const times = targets.map((target, at) => timeOf(!reasons[at] && taunting(target, context)));
  const newest = times.reduce((a, b) => Math.max(a, b));
  times.forEach((time, index) => {
    if (time < newest) reasons[index] ??= "taunt";
  });
  return true;
}

function timeOf(taunt: boolean | number | undefined): number {
  if (!taunt) return -Infinity;
  return typeof taunt === "number" ? taunt : 1;
}
