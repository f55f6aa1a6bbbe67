import { type SweepPoint, sweepShares, type Tuning, tuneShare } from "@oddsmith/combat-ai";
import type { Encounter } from "@oddsmith/combat-ai/encounter";
import { progressTo, type Report } from "../../../state/jobs/report.js";
import { nextAttack } from "../next-attack.js";
import { RANGES } from "../setup/ranges.js";
import type { SweepSetup } from "../setup/setup.js";

export interface SweepQuestion extends SweepSetup {
  readonly party: Encounter;
}

export interface Swept {
  readonly points: readonly SweepPoint[];
  readonly tuning: Tuning;
}

/** Below the package's defaults, so that the largest party still answers in a few seconds. */
const EFFORT = { stateLimit: 1500, samples: 1500 };

/** A setting is swept as its slider moves. A stat has no slider, and gets a range around the party's. */
function knobOf({ knob }: SweepQuestion, target: string) {
  if (knob === "def" || knob === "hp") return { vary: { target, stat: knob }, step: 1 };
  const { min: from, max: to, step = 1 } = RANGES[knob];
  return { vary: { setting: knob }, from, to, step };
}

export function sweep(question: SweepQuestion, report: Report<never>): Swept {
  const { party, hero, attacks, goal } = question;
  const { targeting, situation } = nextAttack(party);
  const target = party.players[hero]?.playerId ?? "";
  const { step, ...knob } = knobOf(question, target);
  const options = { ...EFFORT, ...situation, ...knob, attacks, onProgress: progressTo(report) };
  const points = sweepShares(party.players, targeting, { ...options, points: 21 });
  const tuning = tuneShare(party.players, targeting, {
    ...options,
    to: points.at(-1)?.value,
    step,
    goal: { target, share: goal / 100 },
  });
  return { points, tuning };
}
