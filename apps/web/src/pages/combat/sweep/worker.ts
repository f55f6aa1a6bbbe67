import {
  type Knob,
  loadParty,
  type PartyDefinition,
  type SweepPoint,
  sweepShares,
  type Target,
  type Tuning,
  tuneShare,
} from "@oddsmith/combat-ai";
import { expose } from "comlink";
import type { SweepSetup } from "../setup/setup.js";

export interface Question extends SweepSetup {
  readonly party: PartyDefinition;
}

export interface Answer {
  readonly question: Question;
  readonly points: readonly SweepPoint[];
  readonly tuning: Tuning;
}

/** Below the package's defaults, so that the largest party still answers in a few seconds. */
const EFFORT = { stateLimit: 1500, samples: 1500 };

function answer(question: Question): Answer {
  const { party, hero, knob, attacks, goal } = question;
  const { targets, targeting, focus } = loadParty(party);
  const target = targets[hero]?.playerId ?? "";
  const isStat = knob === "def" || knob === "hp";
  const vary: Knob<Target> = isStat ? { target, stat: knob } : { setting: knob };
  const options = { ...EFFORT, focus, attacks, vary };

  const points = sweepShares(targets, targeting, { ...options, points: 21 });
  const tuning = tuneShare(targets, targeting, {
    ...options,
    to: points.at(-1)?.value,
    step: isStat ? 1 : 0.01,
    goal: { target, share: goal / 100 },
  });
  return { question, points, tuning };
}

expose(answer);
