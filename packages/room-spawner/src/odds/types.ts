import type { Accuracy } from "@oddsmith/analysis";
import type { Seed } from "@oddsmith/chance";

/** Bounds on the work of a prediction. */
export interface OddsOptions {
  /** Past this many states, or work in proportion to it, rooms are sampled. Defaults to 50,000. */
  readonly stateLimit?: number;
  /** How many rooms to sample then. Defaults to 100,000, or fewer if rooms can be very large. */
  readonly samples?: number;
  /** The seed of those samples. It has a fixed default, so a prediction always repeats. */
  readonly seed?: Seed;
}

/** How a prediction was reached, and what it describes. */
export interface Prediction extends Accuracy {
  /** The rooms that were sampled. 0 when exact. */
  readonly samples: number;
  /** Odds describe a new room, and count any enemy that placement then finds no spot for. */
  readonly stage: "before_placement";
}

/** The odds of a whole number. */
export interface Spread {
  readonly mean: number;
  /** The 95% half-width of the mean. 0 when exact. */
  readonly meanErrorBound: number;
  /** The chance of 0, of 1, and so on up to the largest value that occurs. */
  readonly distribution: number[];
}

/** The odds of a new room. */
export interface RoomOdds<Name extends string = string> extends Prediction {
  /** The chance that a cap blocks at least one spawn. */
  readonly capHitChance: number;
  /** The chance that the caps leave a place empty. */
  readonly shortChance: number;
  /** The number of each type. */
  readonly types: Record<Name, Spread>;
  /** The number in each group. */
  readonly groups: Record<string, Spread>;
  /** For each cap, the chance that it blocks. A block counts for the type's first full cap. */
  readonly caps: Record<string, { readonly limit: number; readonly chance: number }>;
  /** The number of enemies. */
  readonly count: Spread;
  /** Their total cost. */
  readonly cost: Spread;
}

/** Bounds on how many there are of the types and groups that it names. All of them must hold. */
export type Condition = Readonly<
  Record<string, { readonly atLeast?: number; readonly atMost?: number }>
>;

/** The chance that a new room meets a condition. */
export interface ConditionOdds extends Prediction {
  readonly chance: number;
}
