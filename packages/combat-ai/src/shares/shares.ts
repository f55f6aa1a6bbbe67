import {
  Figure,
  type Increments,
  PREDICTION_OPTIONS,
  type Predicted,
  type Prediction,
  type PredictionOptions,
  predict,
  publish,
  type Settings,
  type Store,
  settingsOf,
} from "@oddsmith/analysis";
import { checkInteger, checkOptions } from "@oddsmith/validation";
import { reject } from "../guards.js";
import { hitsOn } from "../targeting/focus.js";
import { readLineup } from "../targeting/lineup.js";
import { byId } from "../targeting/odds.js";
import type { Situation, Targeting } from "../targeting/types.js";
import { type Barrage, barrageModel } from "./barrage.js";

/** How to predict a run of attacks. Every attack hits, and HP stands still. */
export interface ShareOptions<Estimate = unknown> extends PredictionOptions<Estimate> {
  /** From 1 to 1,000. */
  readonly attacks: number;
  /** Focus decays by the profile's `roundDecay` after this many attacks. Default 1. */
  readonly attacksPerRound?: number;
}

/** The part of a run of attacks that each target can expect. */
export interface Shares extends Predicted<ShareFigures> {}

interface ShareFigures {
  /** By id, from 0 to 1. */
  readonly shares: Readonly<Record<string, number>>;
  /** The 95% half-width of each share, which is 0 when exact. `errorBound` is the largest. */
  readonly errorBounds: Readonly<Record<string, number>>;
}

/** A constant that spread the engine's list would keep the engine in every bundle. */
export function shareOptions(): (keyof ShareOptions | "focus" | "context")[] {
  return ["attacks", "attacksPerRound", "focus", "context", ...PREDICTION_OPTIONS];
}

/** How much work a prediction does unless its options say otherwise. */
export interface Budget {
  readonly states: number;
  /** Sampling scores each target at each attack of each run. This bounds the total. */
  readonly scores: number;
}

const FULL_BUDGET: Budget = { states: 100_000, scores: 4_000_000 };
const ATTACK_LIMIT = 1000;

/** In a larger party each state costs more, so fewer are allowed. */
const SMALL_PARTY = 8;

/** Checks the options of a prediction, and reads the party. */
export function planBarrage<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & ShareOptions,
  budget: Budget = FULL_BUDGET,
): { barrage: Barrage; settings: Settings } {
  const attacks = checkInteger(
    ["attacks"],
    options.attacks ?? reject(["attacks"], "a whole number", undefined),
    1,
    ATTACK_LIMIT,
  );
  const lineup = readLineup(targets, targeting, options);
  const { attacksPerRound = 1 } = options;
  checkInteger(["attacksPerRound"], attacksPerRound, 1, ATTACK_LIMIT);
  const affordable = Math.floor(budget.scores / (attacks * lineup.ids.length));
  const settings = settingsOf(options, {
    stateLimit: Math.ceil(budget.states * Math.min(1, SMALL_PARTY / lineup.eligible) ** 2),
    samples: Math.min(10_000, Math.max(1000, affordable)),
    stepLimit: attacks,
  });
  const hits = lineup.ids.map((id) => hitsOn(options.focus ?? {}, id));
  return { barrage: { lineup, hits, attacks, attacksPerRound }, settings };
}

/**
 * How a run of attacks spreads over a party as focus builds up. It is exact within the state limit,
 * and past it samples the real picker and says so.
 */
export function attackShares<T, C>(
  targets: readonly T[],
  targeting: Targeting<T, C>,
  options: Situation<C> & ShareOptions<Shares>,
): Shares {
  checkOptions(options, shareOptions());
  return predictShares(planBarrage(targets, targeting, options));
}

export function predictShares({ barrage, settings }: ReturnType<typeof planBarrage>): Shares {
  const { lineup, attacks } = barrage;
  const { model, attacksOn } = barrageModel(barrage);
  const present = (prediction: Prediction<Store, Increments>): Shares => {
    const shares = attacksOn.map((count, at) => {
      const { value, low, high } = prediction.meanOf(count);
      // A target that is left out is known to take nothing.
      return lineup.reasons[at]
        ? new Figure(0)
        : new Figure(value / attacks, { low: low / attacks, high: high / attacks });
    });
    const margins = shares.map(({ margin }) => margin);
    const accuracy = { ...prediction.accuracy, errorBound: Math.max(0, ...margins) };
    return publish<ShareFigures>(accuracy, {
      shares: byId(lineup, shares),
      errorBounds: byId(lineup, margins),
    });
  };
  return predict(model, { means: attacksOn }, settings, present);
}
