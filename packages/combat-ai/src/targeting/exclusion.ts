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
