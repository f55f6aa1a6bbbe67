import {
  checkedRange,
  checkRising,
  type Experiment,
  type Range,
  sweep,
  tune,
} from "@oddsmith/analysis";
import { checkOptions, isRecord } from "@oddsmith/validation";
import { checkedChance, reject } from "../guards.js";
import { findTarget } from "../targeting/find.js";
import type { Situation, Targeting } from "../targeting/types.js";
import { dialFor, type Knob, type RangeOptions, type Variation } from "./knob.js";
import {
  type Budget,
  planBarrage,
  predictShares,
  type ShareOptions,
  type Shares,
  shareOptions,
} from "./shares.js";

/** What to vary, and over which values. The state limit defaults to 10,000 for each value. */
export interface KnobOptions<T, C = undefined> extends ShareOptions<SweepPoint[]>, RangeOptions {
  readonly vary: Knob<T, C>;
}

/** The options of `sweepShares`. */
export interface SweepOptions<T, C = undefined> extends KnobOptions<T, C> {
  /** How many evenly spaced values to try, from 2 to 1,001. Default 11. */
  readonly points?: number;
}

/** The shares at one value of a knob. */
export interface SweepPoint extends Shares {
  readonly value: number;
}

/** The options of `tuneShare`. */
export interface TuneOptions<T, C = undefined> extends KnobOptions<T, C> {
  /** The share, from 0 to 1, that the target with this id should take. */
  readonly goal: { readonly target: string; readonly share: number };
  /** Only `from` plus a multiple of this is tried. Use 1 for whole stats. Default 0.01. */
  readonly step?: number;
  /** How far from the goal still counts as reaching it. Default 0.005. */
  readonly tolerance?: number;
}

/** The value that came nearest to a goal, with the shares that it gives. */
export interface Tuning extends SweepPoint {
  /** Whether `share` is within the tolerance of the goal. */
  readonly reached: boolean;
  /** The share of the goal's target. */
  readonly share: number;
  /** The range that was searched. */
  readonly from: number;
  readonly to: number;
}

/** Lower than for one prediction, since a search makes about a hundred. */
const BUDGET_PER_VALUE: Budget = { states: 10_000, scores: 400_000 };

/** A sweep shows the values near a party's own. A search looks much further before it says no. */
const SWEEP_SPAN = 2;
const SEARCH_SPAN = 10;

const SCAN = 48;

/** A search goes up to this many times as far as it first looked, unless its knob has an end. */
const WIDENING = 16;
const BOUNDED = ["hp", "roundDecay", "phaseDecay"];

function prepare<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & KnobOptions<T, C>,
  span: number,
): Experiment<Shares> & { readonly ids: readonly string[]; readonly range: Range } {
  const { barrage, settings } = planBarrage(
    targets,
    targeting,
    { ...options, onProgress: undefined },
    BUDGET_PER_VALUE,
  );
  const { stateLimit, samples } = settings;
  const { ids } = barrage.lineup;
  const subject = { targets, ids, targeting, context: options.context as C, span };
  const { turn, range } = dialFor(options.vary, subject);
  return {
    ids,
    range: checkedRange(options, range && { from: range[0], to: range[1] }),
    onProgress: options.onProgress,
    at(value, onProgress) {
      const varied = turn(value);
      if (!isRecord(varied)) reject(["vary"], "an object with targets or a targeting", varied);
      const { targets: party = targets, targeting: rules = targeting }: Variation<T, C> = varied;
      return predictShares(
        planBarrage(party, rules, { ...options, stateLimit, samples, onProgress }),
      );
    },
  };
}

/** The shares at evenly spaced values of one stat or setting. */
export function sweepShares<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & SweepOptions<T, C>,
): SweepPoint[] {
  checkOptions(options, [...shareOptions(), "vary", "from", "to", "points"]);
  const experiment = prepare(targets, targeting, options, SWEEP_SPAN);
  checkRising(experiment.range);
  return sweep(experiment, experiment.range, options.points ?? 11);
}

/**
 * Finds the value of one stat or setting that gives a target a share. If no value in the range
 * does, `reached` is false and the value is the nearest. Of equally good values it takes the lowest.
 */
export function tuneShare<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & TuneOptions<T, C>,
): Tuning {
  checkOptions(options, [...shareOptions(), "vary", "from", "to", "goal", "step", "tolerance"]);
  const experiment = prepare(targets, targeting, options, SEARCH_SPAN);
  const { goal, step = 0.01, tolerance = 0.005 } = options;
  findTarget(experiment.ids, goal?.target, ["goal", "target"]);
  checkedChance(goal.share, ["goal", "share"]);
  const shareOf = ({ shares }: Shares): number => shares[goal.target] ?? 0;
  const missOf = (result: Shares): number => shareOf(result) - goal.share;
  const { range } = experiment;
  const { vary } = options;
  const isBounded =
    options.to !== undefined ||
    typeof vary === "function" ||
    BOUNDED.includes("stat" in vary ? vary.stat : vary.setting);
  const widest = isBounded ? range : { ...range, to: WIDENING * range.to };
  const tuning = tune(experiment, range, { step, tolerance, scan: SCAN, widest, missOf });
  return { share: shareOf(tuning), ...tuning };
}
