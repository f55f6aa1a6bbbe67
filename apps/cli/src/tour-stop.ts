import type { Line } from "./terminal/text.js";

/** One mechanic's part of the tour: a real run, drawn in a few lines. */
export interface TourStop {
  readonly package: string;
  readonly headline: string;
  /** The figures behind `lines`, for `--json`. */
  readonly result: unknown;
  readonly lines: readonly Line[];
  /** The arguments of the command to try next. */
  readonly next: string;
}
