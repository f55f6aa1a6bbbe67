import type { EncounterDefinition } from "@oddsmith/combat-ai/encounter";
import {
  type FightOdds,
  type FightOptions,
  type FightPoint,
  type FightTuning,
  fightOdds,
  type StatKnob,
  sweepFight,
  tuneFight,
} from "@oddsmith/combat-ai/fight";
import { progressTo, type Report } from "../../../state/jobs/report.js";
import type { Setup } from "../setup/setup.js";
import { rulesFor } from "../stored-skills.js";

export interface FightQuestion {
  readonly definition: EncounterDefinition;
  readonly policy: Setup["policy"];
}

export interface TuneQuestion extends FightQuestion {
  readonly vary: StatKnob;
  /** From 0 to 1. */
  readonly won: number;
}

export interface Tuned {
  readonly tuning: FightTuning;
  readonly points: readonly FightPoint[];
}

/** Below the package's defaults, so that an edit is answered in a moment. Tuning tries some 20 values. */
const EFFORT = { stateLimit: 20_000, samples: 4000 };
const EFFORT_PER_VALUE = { stateLimit: 2000, samples: 2000 };

const SWEEP_STEPS = 8;

function optionsOf({ definition, policy }: FightQuestion, report: Report<never>): FightOptions {
  const hasKit = definition.players.some(({ skills, items }) => skills || items);
  return {
    policy,
    rules: hasKit ? rulesFor(definition) : undefined,
    onProgress: progressTo(report),
  };
}

export function fight(question: FightQuestion, report: Report<never>): FightOdds {
  return fightOdds(question.definition, { ...optionsOf(question, report), ...EFFORT });
}

/** The value that gives a chance to win, and the odds at whole values around it. */
export function tune(question: TuneQuestion, report: Report<never>): Tuned {
  const { definition, vary, won } = question;
  const options = { ...optionsOf(question, report), ...EFFORT_PER_VALUE, vary };
  const tuning = tuneFight(definition, { ...options, goal: { won } });
  const step = Math.max(1, Math.round(tuning.value / SWEEP_STEPS));
  const from = Math.max(tuning.from, tuning.value - (step * SWEEP_STEPS) / 2);
  const range = { from, to: from + step * SWEEP_STEPS, points: SWEEP_STEPS + 1 };
  return { tuning, points: sweepFight(definition, { ...options, ...range }) };
}
