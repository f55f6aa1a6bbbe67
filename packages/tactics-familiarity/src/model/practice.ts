// What matches, training and rest do to exposure. Recording and predicting both run these.
import { assertOnScale } from "@oddsmith/tactic";
import type { Path } from "@oddsmith/validation";
import type { Feature } from "./features.js";
import type { LearningModel } from "./settings.js";

/** Full matches of practice by feature key, such as `strategy.pressing=intense`. */
export type Exposure = Readonly<Record<string, number>>;

/** What a match, a training day or a rest does to a club's exposure. */
export type Practice = (exposure: Exposure) => Exposure;

/** Time spent on one tactic, in full matches. */
export interface Stint {
  readonly features: readonly Feature[];
  readonly matches: number;
}

export const FULL_MATCH = 90;

/** A hundred years. */
export const DAY_LIMIT = 36_500;
const MINUTE_LIMIT = 1_000_000;
const FACILITY_LIMIT = 100;

/**
 * Repeats a session of several stints `times` times. In each session, a feature's exposure is
 * multiplied by `kept`, fades for the time spent without it, and gains the time spent with it.
 */
function sessions(
  stints: readonly Stint[],
  times: number,
  kept: number,
  { fade }: LearningModel,
): Practice {
  const total = stints.reduce((sum, { matches }) => sum + matches, 0);
  const gains = new Map<string, number>();
  for (const { features, matches } of stints) {
    for (const { key } of features) gains.set(key, (gains.get(key) ?? 0) + matches);
  }
  const after = (before: number, gain: number): number => {
    const left = kept * (1 - fade) ** (total - gain);
    // The sum of a geometric series: each gain fades in the sessions after it.
    const gainsLeft = left === 1 ? times : (1 - left ** times) / (1 - left);
    return before * left ** times + gain * gainsLeft;
  };
  return (exposure) => {
    const keys = new Set([...Object.keys(exposure), ...gains.keys()]);
    const next = [...keys].map(
      (key) => [key, after(exposure[key] ?? 0, gains.get(key) ?? 0)] as const,
    );
    return Object.fromEntries(next.filter(([, matches]) => matches > 0));
  };
}

/** The stint of a tactic that is played for some minutes, which sit at `path` in the input. */
export function stintOf(features: readonly Feature[], minutes: number, path: Path = []): Stint {
  assertOnScale(minutes, MINUTE_LIMIT, [...path, "minutes"]);
  return { features, matches: minutes / FULL_MATCH };
}

/** No day passes during a match, so nothing decays. */
export function playing(stints: readonly Stint[], model: LearningModel): Practice {
  return sessions(stints, 1, 1, model);
}

export function resting(days: number, model: LearningModel): Practice {
  return sessions([], days, model.keptDaily, model);
}

/** Each day is split among the tactics, so a feature that they all have gets the whole day. */
export function training(
  tactics: readonly (readonly Feature[])[],
  { days, facility }: { readonly days: number; readonly facility: number },
  model: LearningModel,
): Practice {
  assertOnScale(facility, FACILITY_LIMIT, ["facility"]);
  const matches = (model.trainingDay * facility) / tactics.length;
  const stints = tactics.map((features) => ({ features, matches }));
  return sessions(stints, days, model.keptDaily, model);
}
