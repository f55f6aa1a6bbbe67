/** How a prediction was reached. */
export interface Accuracy {
  readonly method: "exact" | "sampled";
  /** The 95% half-width that holds for each chance. 0 when exact. */
  readonly errorBound: number;
  /** The distinct states that were solved, or found before turning to samples. */
  readonly states: number;
}

/** How far long work has come. */
export interface Progress {
  readonly phase: "exploring" | "solving" | "sampling";
  /** The steps of this phase that are done. */
  readonly done: number;
  /** Null while exploring, since nobody knows yet. */
  readonly total: number | null;
}
