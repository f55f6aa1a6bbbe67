import { checkOptions } from "@oddsmith/validation";
import type { EncounterDefinition } from "../battle/types.js";
import { checkedChance } from "../guards.js";
import { checkedRange, type Experiment, type RangeOptions, sweep, tune } from "../predict/range.js";
import { encounterFrom, FIGHT_OPTIONS, predictFight } from "./fight-odds.js";
import { type StatKnob, statDial } from "./knob.js";
import type { FightOdds, FightOptions } from "./types.js";

/** What to vary, and over which values. Each value gets a fifth of the default state limit. */
export interface FightKnobOptions extends FightOptions, RangeOptions {
  /** A stat, or a function that gives the battle for a value. */
  readonly vary: StatKnob | ((value: number) => EncounterDefinition);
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

function prepare(
  battle: EncounterDefinition,
  options: FightKnobOptions,
  usualRange: (now: number) => readonly [number, number],
): Experiment<FightOdds> {
  const { vary } = options;
  const dial = typeof vary === "function" ? { turn: vary } : statDial(battle, vary);
  return {
    ...checkedRange(options, "now" in dial ? usualRange(dial.now) : undefined),
    onProgress: options.onProgress,
    at: (value, onProgress) =>
      predictFight(encounterFrom(dial.turn(value)), { ...options, onProgress }, SHARE_PER_VALUE),
  };
}

/** The odds of a fight at evenly spaced values of one stat. By default they lie around its own. */
export function sweepFight(battle: EncounterDefinition, options: FightSweepOptions): FightPoint[] {
  checkOptions(options, [...KNOB_OPTIONS, "points"]);
  const around = (now: number): [number, number] => {
    // Ten whole steps, over about half of the value to each side.
    const step = Math.max(1, Math.round(Math.abs(now) / 10));
    const from = now > 0 ? Math.max(Math.min(now, 1), now - 5 * step) : now;
    return [from, from + 10 * step];
  };
  return sweep(prepare(battle, options, around), options.points);
}

/**
 * Finds the value of one stat that gives a chance of a win. If no value in the range does,
 * `reached` is false and the value is the nearest. The default range is up to four times its own.
 */
export function tuneFight(battle: EncounterDefinition, options: FightTuneOptions): FightTuning {
  checkOptions(options, [...KNOB_OPTIONS, "goal", "step", "tolerance"]);
  const { goal, step = 1, tolerance = 0.02 } = options;
  checkedChance(goal?.won, ["goal", "won"]);
  const experiment = prepare(battle, options, (now) => [Math.min(now, 1), Math.max(20, 4 * now)]);
  const missOf = ({ outcomes }: FightOdds): number => outcomes.won - goal.won;
  return tune(experiment, { step, tolerance, scan: SCAN, missOf });
}
