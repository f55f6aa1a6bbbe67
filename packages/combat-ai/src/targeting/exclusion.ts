import type { Profile } from "../profile/profile.js";
import type { Targeting } from "./types.js";

/** The built-in rule that keeps a living target from being attacked, if any does. */
export function brokenRule(
  hasFled: boolean | undefined,
  isUntargetable: boolean | undefined,
  distance: number,
  { reach }: Profile,
): string | undefined {
  if (hasFled) return "fled";
  if (isUntargetable) return "untargetable";
  return distance > (reach ?? distance) ? "out_of_reach" : undefined;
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
export function excludeOlderTaunts(
  reasons: (string | undefined)[],
  tauntOf: (index: number) => boolean | number | undefined,
): boolean {
  let newest = -Infinity;
  for (let index = 0; index < reasons.length; index++) {
    if (!reasons[index]) newest = Math.max(newest, timeOf(tauntOf(index)));
  }
  if (newest === -Infinity) return false;
  for (let index = 0; index < reasons.length; index++) {
    if (!reasons[index] && timeOf(tauntOf(index)) < newest) reasons[index] = "taunt";
  }
  return true;
}

function timeOf(taunt: boolean | number | undefined): number {
  if (!taunt) return -Infinity;
  return typeof taunt === "number" ? taunt : 1;
}
