import {
  checkedRange,
  checkRising,
  type Experiment,
  type Range,
  sweep,
  tune,
} from "@oddsmith/analysis";
import { checkOptions } from "@oddsmith/validation";
import type { BattleDefinition } from "../format/encounter.js";
import { checkedChance } from "../guards.js";
import type { RangeOptions } from "../shares/knob.js";
import { encounterFrom, FIGHT_OPTIONS, predictFight } from "./fight-odds.js";
import { type StatKnob, statDial } from "./knob.js";
import type { FightOdds, FightOptions } from "./types.js";

/** What to vary, and over which values. Each value gets a fifth of the default state limit. */
export interface FightKnobOptions extends FightOptions<FightPoint[]>, RangeOptions {
  /** A stat, or a function that gives the battle for a value. */
  readonly vary: StatKnob | ((value: number) => BattleDefinition);
}

/** The options of `sweepFight`. */
export interface FightSweepOptions extends FightKnobOptions {
  /** How many evenly spaced values to try, from 2 to 1,001. Default 11. */
  readonly points?: number;
}

/** The options of `tuneFight`. */
export interface FightTuneOptions extends FightKnobOptions {
  /** The chance of a win to aim for, from 0 to 1. */
  readonly goal: { readonly won: number };
  /** Only `from` plus a multiple of this is tried. Default 1. */
  readonly step?: number;
  /** How far from the goal still counts as reaching it. Default 0.02. */
  readonly tolerance?: number;
}

/** A fight's odds at one value of a knob. */
export interface FightPoint extends FightOdds {
  readonly value: number;
}

/** The value that came nearest to a goal, with the odds that it gives. */
export interface FightTuning extends FightPoint {
  /** Whether the chance of a win is within the tolerance of the goal. */
  readonly reached: boolean;
  /** The range that was searched. */
  readonly from: number;
  readonly to: number;
}

const KNOB_OPTIONS = [...FIGHT_OPTIONS, "vary", "from", "to"] as const;
const SHARE_PER_VALUE = 0.2;

/** A chance to win seldom turns back as a stat grows, so a coarse first pass is enough. */
const SCAN = 4;

/** A search goes up to this many times as far as it first looked. */
const WIDENING = 256;

function prepare(
  battle: BattleDefinition,
  options: FightKnobOptions,
): Experiment<FightOdds> & { now?: number } {
  const { vary } = options;
  const dial = typeof vary === "function" ? { turn: vary } : statDial(battle, vary);
  return {
    ...dial,
    onProgress: options.onProgress,
    at: (value, onProgress) =>
      predictFight(
        encounterFrom(dial.turn(value)),
        { ...options, onProgress },
        { share: SHARE_PER_VALUE },
      ).odds,
  };
}

/** Ten whole steps, over about half of a value to each side. */
function rangeAround(now: number): Range {
  const step = Math.max(1, Math.round(Math.abs(now) / 10));
  const from = now > 0 ? Math.max(Math.min(now, 1), now - 5 * step) : now;
  return { from, to: from + 10 * step };
}

/** The odds of a fight at evenly spaced values of one stat. By default they lie around its own. */
export function sweepFight(battle: BattleDefinition, options: FightSweepOptions): FightPoint[] {
  checkOptions(options, [...KNOB_OPTIONS, "points"]);
  const experiment = prepare(battle, options);
  const range = checkedRange(
    options,
    experiment.now === undefined ? undefined : rangeAround(experiment.now),
  );
  checkRising(range);
  return sweep(experiment, range, options.points ?? 11);
}

/**
 * Finds the value of one stat that gives a chance of a win. An end of the range that is not given
 * moves outward until the goal lies inside. If none gives it, `reached` is false.
 */
export function tuneFight(battle: BattleDefinition, options: FightTuneOptions): FightTuning {
  checkOptions(options, [...KNOB_OPTIONS, "goal", "step", "tolerance"]);
  const { goal, step = 1, tolerance = 0.02 } = options;
  checkedChance(goal?.won, ["goal", "won"]);
  const experiment = prepare(battle, options);
  const { now } = experiment;
  const usual =
    now === undefined
      ? undefined
      : { from: Math.min(now, 1), to: Math.max(20, 4 * now, options.from ?? 0) };
  const range = checkedRange(options, usual);
  const widest = { from: range.from, to: options.to ?? WIDENING * range.to };
  const missOf = ({ outcomes }: FightOdds): number => outcomes.won - goal.won;
  const tuning = tune(experiment, range, { step, tolerance, scan: SCAN, widest, missOf });
  // Fights that were cut off might have been won.
  return { ...tuning, reached: tuning.reached && tuning.cutOff <= tolerance };
}
