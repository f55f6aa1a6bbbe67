// What matches, training and rest do to exposure. Recording and predicting both run these.
import { assertAmount } from "../guards.js";
import type { Feature } from "../measure/features.js";
import type { Exposure } from "./experience.js";
import type { Model } from "./settings.js";

/** A step in a club's life. */
export type Practice = (exposure: Exposure) => Exposure;

export const FULL_MATCH = 90;

/** A hundred years. */
export const DAY_LIMIT = 36_500;
export const MINUTE_LIMIT = 1_000_000;
const FACILITY_LIMIT = 100;

function credit(exposure: Exposure, gains: ReadonlyMap<string, number>, times: number): Exposure {
  const next = { ...exposure };
  for (const [key, gain] of gains) {
    if (gain * times > 0) next[key] = (next[key] ?? 0) + gain * times;
  }
  return next;
}

export function playing(features: readonly Feature[], minutes: number): Practice {
  assertAmount(minutes, MINUTE_LIMIT, ["minutes"]);
  const gains = new Map(features.map(({ key }) => [key, 1]));
  return (exposure) => credit(exposure, gains, minutes / FULL_MATCH);
}

export function resting(days: number, { keptDaily }: Model): Practice {
  const kept = keptDaily ** days;
  if (kept === 1) return (exposure) => exposure;
  return (exposure) =>
    Object.fromEntries(Object.entries(exposure).map(([key, matches]) => [key, matches * kept]));
}

/** Each day decays first and then trains. The tactics share it, and what they have in common gets it all. */
export function training(
  tactics: readonly (readonly Feature[])[],
  { days, facility }: { readonly days: number; readonly facility: number },
  model: Model,
): Practice {
  assertAmount(facility, FACILITY_LIMIT, ["facility"]);
  const users = new Map<string, number>();
  for (const { key } of tactics.flat()) users.set(key, (users.get(key) ?? 0) + 1);
  const gains = new Map([...users].map(([key, count]) => [key, count / tactics.length]));

  const { keptDaily, trainingDay } = model;
  const daysKept = keptDaily === 1 ? days : (1 - keptDaily ** days) / (1 - keptDaily);
  const rest = resting(days, model);
  return (exposure) => credit(rest(exposure), gains, trainingDay * facility * daysKept);
}
