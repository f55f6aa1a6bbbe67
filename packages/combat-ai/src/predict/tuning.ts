import { checkOptions } from "@oddsmith/validation";
import { isAmount, reject, wholeNumber } from "../guards.js";
import { findTarget } from "../targeting/find.js";
import type { Situation, Targeting } from "../targeting/types.js";
import { dialFor, type Knob } from "./knob.js";
import { searchGrid } from "./search.js";
import {
  type Effort,
  planBarrage,
  predictShares,
  SHARE_OPTIONS,
  type ShareOptions,
  type Shares,
} from "./shares.js";

/** What to vary, and over which values. The state limit defaults to 10,000 for each value. */
export interface KnobOptions<T, C = undefined> extends ShareOptions {
  readonly vary: Knob<T, C>;
  /** The lowest value. A stat or a setting has a default range; a function needs both ends. */
  readonly from?: number;
  /** The highest value. */
  readonly to?: number;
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
const EFFORT_PER_VALUE: Effort = { states: 10_000, scores: 400_000 };

/** A sweep shows the values near a party's own. A search looks much further before it says no. */
const SWEEP_SPAN = 2;
const SEARCH_SPAN = 10;

const STEP_LIMIT = 1e12;

interface Experiment {
  readonly ids: readonly string[];
  readonly from: number;
  readonly to: number;
  at(value: number): SweepPoint;
}

function prepare<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & KnobOptions<T, C>,
  span: number,
): Experiment {
  const { barrage, stateLimit, samples } = planBarrage(
    targets,
    targeting,
    options,
    EFFORT_PER_VALUE,
  );
  const { ids } = barrage.lineup;
  const subject = { targets, ids, targeting, context: options.context as C, span };
  const { turn, range } = dialFor(options.vary, subject);
  const { from = range?.[0], to = range?.[1] } = options;
  if (from === undefined || !Number.isFinite(from)) reject(["from"], "a number", from);
  if (to === undefined || !isAmount(to - from)) reject(["to"], `a number of ${from} or more`, to);

  const settings = { ...options, stateLimit, samples, onProgress: undefined };
  const at = (rawValue: number): SweepPoint => {
    // Drops the dust of adding up steps, so that 0.1 + 0.2 is tried and reported as 0.3.
    const value = Number(rawValue.toPrecision(14));
    const varied = turn(value);
    const shares = predictShares(
      varied.targets ?? targets,
      varied.targeting ?? targeting,
      settings,
    );
    return { value, ...shares };
  };
  return { ids, from, to, at };
}

/** The shares at evenly spaced values of one stat or setting. */
export function sweepShares<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & SweepOptions<T, C>,
): SweepPoint[] {
  checkOptions(options, [...SHARE_OPTIONS, "vary", "from", "to", "points"]);
  const { from, to, at } = prepare(targets, targeting, options, SWEEP_SPAN);
  const points = wholeNumber("points", options.points ?? 11, 2, 1001);
  return Array.from({ length: points }, (_, index) => {
    options.onProgress?.({ phase: "solving", done: index, total: points });
    return at(from + ((to - from) * index) / (points - 1));
  });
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
  checkOptions(options, [...SHARE_OPTIONS, "vary", "from", "to", "goal", "step", "tolerance"]);
  const { ids, from, to, at } = prepare(targets, targeting, options, SEARCH_SPAN);
  const { goal, step = 0.01, tolerance = 0.005 } = options;
  findTarget(ids, goal?.target, ["goal", "target"]);
  if (!isAmount(goal.share) || goal.share > 1) {
    reject(["goal", "share"], "a number from 0 to 1", goal.share);
  }
  if (!isAmount(tolerance)) reject(["tolerance"], "a number of 0 or more", tolerance);
  const steps = Math.floor((to - from) / step + 1e-9);
  if (!(step > 0 && steps <= STEP_LIMIT)) reject(["step"], "a number further above 0", step);

  const missAt = (index: number): number =>
    (at(from + index * step).shares[goal.target] ?? 0) - goal.share;
  const point = at(from + searchGrid(steps, missAt, options.onProgress) * step);
  const share = point.shares[goal.target] ?? 0;
  return { reached: Math.abs(share - goal.share) <= tolerance + 1e-12, share, from, to, ...point };
}
