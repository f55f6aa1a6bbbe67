// Turning one number through a range of values, whatever is predicted at each.
import { checkInteger, describeValue, fail, failWrongType } from "@oddsmith/validation";
import { type PredictionOptions, reporterOf } from "../settings.js";

/** The values to try. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A prediction at any value of one number. */
export interface Experiment<Result> {
  /** Hears how many values are done. Its estimate is the list of their results. */
  readonly onProgress: PredictionOptions<Point<Result>[]>["onProgress"];
  /** `onProgress` hears of the work on this value. */
  at(value: number, onProgress: (() => void) | undefined): Result;
}

/** The result at one value. */
export type Point<Result> = Result & { readonly value: number };

export const POINT_LIMIT = 1001;

/** Checks a range that a user gave. An end that is left out comes from `usual`. */
export function checkedRange(given: Partial<Range>, usual?: Range): Range {
  const { from = usual?.from, to = usual?.to } = given;
  for (const [name, end] of [
    ["from", from],
    ["to", to],
  ] as const) {
    if (end === undefined) fail("missing_field", [name], "Expected a number, found nothing.");
    if (!Number.isFinite(end)) failWrongType([name], "a number", end);
  }
  return { from, to } as Range;
}

export function checkRising({ from, to }: Range): void {
  if (to >= from) return;
  fail("out_of_range", ["to"], `Expected a number of ${from} or more, found ${describeValue(to)}.`);
}

/** Tries one more value, and adds its result to those that are done. */
export function tryValue<Result>(
  experiment: Experiment<Result>,
  rawValue: number,
  done: Point<Result>[],
  total: number | null,
): Point<Result> {
  const onProgress = reporterOf(experiment);
  // Drops the dust of adding up steps, so that 0.1 + 0.2 is tried and reported as 0.3.
  const value = Number(rawValue.toPrecision(14));
  const estimate = done.length > 0 && { estimate: [...done] };
  const report =
    onProgress && (() => onProgress({ phase: "solving", done: done.length, total, ...estimate }));
  const point = { value, ...experiment.at(value, report) };
  done.push(point);
  return point;
}

/** The results at evenly spaced values. */
export function sweep<Result>(
  experiment: Experiment<Result>,
  { from, to }: Range,
  points: number,
): Point<Result>[] {
  checkInteger(["points"], points, from === to ? 1 : 2, POINT_LIMIT);
  const done: Point<Result>[] = [];
  for (let point = 0; point < points; point++) {
    const share = point / Math.max(points - 1, 1);
    const value = from * (1 - share) + to * share;
    tryValue(experiment, Math.abs(value) < 1e-14 * Math.abs(to - from) ? 0 : value, done, points);
  }
  return done;
}
