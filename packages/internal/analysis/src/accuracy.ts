/**
 * Why a prediction is not exact: too many states, too much work on them, one step with too many
 * outcomes, or a rule that takes a raw random number.
 */
export type SamplingReason = "state_limit" | "work_limit" | "branch_limit" | "raw_draw";

/** How a prediction was reached. */
export interface Accuracy {
  readonly method: "exact" | "sampled";
  /** The 95% half-width that holds for each chance, with any games that were cut off. 0 if exact. */
  readonly errorBound: number;
  /** The distinct states that were solved, or explored before turning to samples. */
  readonly states: number;
  /** The games that were sampled. 0 when exact. */
  readonly samples: number;
  /** The share of those that were cut off before their end, and so could have gone any way. */
  readonly cutOff: number;
  /** Null when exact. */
  readonly samplingReason: SamplingReason | null;
  /** Whether a higher `stateLimit` has a fair chance of making a sampled result exact. */
  readonly higherLimitMayHelp: boolean;
}
