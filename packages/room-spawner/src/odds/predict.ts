import { wilsonInterval } from "@oddsmith/analysis";
import { checkOptions } from "@oddsmith/validation";
import { checkWhole } from "../options.js";
import type { Rules } from "../rule/rules.js";
import { exactDistribution, exactWork } from "./exact.js";
import { buildGraph } from "./graph.js";
import type { Measure } from "./measure.js";
import { sampledDistributions } from "./sampled.js";
import type { OddsOptions, Prediction } from "./types.js";

const DEFAULT_STATE_LIMIT = 50_000;
const MOST_STATES = 1_000_000;

/** Very large rooms have long distributions, which are slow to push through even a few states. */
const STEPS_PER_STATE = 1_000;

const DEFAULT_SAMPLES = 100_000;
const MOST_SAMPLES = 10_000_000;

/** The default number of samples stops at this many enemies in all. */
const SAMPLED_ENEMIES = 10_000_000;

export interface Measured {
  readonly prediction: Prediction;
  /** The chance of each value of one of the measures, with no zeros at the end. */
  distributionOf(measure: Measure): number[];
}

/** Finds the distribution of each measure: exactly within the limit, and from samples past it. */
export function predict(
  rules: Rules,
  measures: readonly Measure[],
  options: OddsOptions,
): Measured {
  checkOptions(options, ["stateLimit", "samples", "seed"]);
  const { stateLimit = DEFAULT_STATE_LIMIT, samples = defaultSamples(rules), seed = 1 } = options;
  checkWhole("stateLimit", stateLimit, 0, MOST_STATES);
  checkWhole("samples", samples, 1, MOST_SAMPLES);

  const graph = buildGraph(rules, stateLimit);
  const states = typeof graph === "number" ? graph : graph.states.length;
  const isExact =
    typeof graph !== "number" && exactWork(graph, measures) <= stateLimit * STEPS_PER_STATE;
  const distributions = isExact
    ? measures.map((measure) => exactDistribution(graph, measure))
    : sampledDistributions(rules, measures, samples, seed);
  return {
    prediction: {
      method: isExact ? "exact" : "sampled",
      errorBound: isExact ? 0 : widestError(samples),
      states,
      samples: isExact ? 0 : samples,
      samplingReason: isExact ? null : "state_limit",
      stage: "before_placement",
    },
    distributionOf: (measure) => tidy(distributions[measures.indexOf(measure)] ?? []),
  };
}

function defaultSamples({ mostEnemies }: Rules): number {
  return Math.min(DEFAULT_SAMPLES, Math.ceil(SAMPLED_ENEMIES / mostEnemies));
}

/** A sampled chance is least certain at one half. */
function widestError(samples: number): number {
  return wilsonInterval(samples / 2, samples).high - 0.5;
}

/** Rounding can carry a sum just past 1, or leave a certainty just short of it. */
function tidy(chances: readonly number[]): number[] {
  const sum = chances.reduce((total, chance) => total + chance, 0);
  const length = chances.findLastIndex((chance) => chance > 0) + 1;
  return chances.slice(0, length).map((chance) => chance / sum);
}
