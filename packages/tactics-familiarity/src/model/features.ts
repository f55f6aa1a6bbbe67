import {
  type Cell,
  type FullStrategy,
  MID_BAND,
  resolveTactic,
  type StrategyField,
  sectorsOf,
  sliderBand,
} from "@oddsmith/tactic";
import type { LearningModel } from "./settings.js";

/** The two halves of a tactic. */
export type Axis = "formation" | "strategy";

/** One thing that a club can get used to, whichever tactic it is part of. */
export interface Feature {
  /** `axis.name=value`. Saves store exposure under it. */
  readonly key: string;
  readonly axis: Axis;
  /** `sectors`, `shape` or `cell`, or the name of a strategy field. */
  readonly name: string;
  /** Such as `4-3-3`, `LW` or `intense`. A slider's value is its band. */
  readonly value: string;
  /** Its share of its axis. The weights of an axis add up to 1. */
  readonly weight: number;
  /** For a slider near a band's edge: the next band, and how near, from 0 to 1. */
  readonly neighbor?: { readonly key: string; readonly closeness: number };
}

type Part = Pick<Feature, "name" | "value" | "weight" | "neighbor">;

const LOW_EDGE = MID_BAND.min - 0.5;
const HIGH_EDGE = MID_BAND.max + 0.5;

export function keyOf(axis: Axis, name: string, value: string): string {
  return `${axis}.${name}=${value}`;
}

function formationParts(cells: readonly Cell[], { weights }: LearningModel): Part[] {
  const occupied = [...new Set(cells)];
  return [
    { name: "sectors", value: sectorsOf(cells), weight: weights.sectors },
    { name: "shape", value: cells.join("-"), weight: weights.shape },
    ...occupied.map((value) => ({ name: "cell", value, weight: weights.cells / occupied.length })),
  ];
}

function neighborOf(name: string, value: number, reach: number): Feature["neighbor"] {
  const [edge, outerBand] = value < 50 ? [LOW_EDGE, "low"] : [HIGH_EDGE, "high"];
  const distance = Math.abs(value - edge);
  if (distance >= reach) return undefined;
  const band = sliderBand(value) === "mid" ? outerBand : "mid";
  return { key: keyOf("strategy", name, band), closeness: 1 - distance / reach };
}

function strategyParts(strategy: FullStrategy, model: LearningModel): Part[] {
  const toPart = ([name, field]: [string, StrategyField]): Part => {
    const value = strategy[name] ?? field.default;
    const weight = field.core ? model.weights.core : 1;
    if (typeof value === "string") return { name, value, weight };
    const neighbor = neighborOf(name, value, model.sliderReach);
    return { name, value: sliderBand(value), weight, neighbor };
  };
  return Object.entries(model.terms.fields).map(toPart);
}

function toFeatures(axis: Axis, parts: readonly Part[]): Feature[] {
  // Only an empty pitch, under settings that weigh nothing but cells, has no weight at all.
  const total = parts.reduce((sum, { weight }) => sum + weight, 0) || 1;
  return parts.map(({ name, value, weight, neighbor }) => {
    const feature = { key: keyOf(axis, name, value), axis, name, value, weight: weight / total };
    return neighbor ? { ...feature, neighbor } : feature;
  });
}

/** Checks a tactic and takes it apart. Roles, players and the order of slots play no part. */
export function featuresOf(tactic: unknown, model: LearningModel): Feature[] {
  const { cells, strategy } = resolveTactic(tactic, model.terms);
  return [
    ...toFeatures("formation", formationParts(cells, model)),
    ...toFeatures("strategy", strategyParts(strategy, model)),
  ];
}
