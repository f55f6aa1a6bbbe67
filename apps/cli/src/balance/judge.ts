import type { Interval } from "@oddsmith/analysis";
import { describeValue, fail, type Path } from "@oddsmith/validation";
import { lookUp } from "./lookup.js";
import type { Expectation, Range } from "./test-file.js";
import { uncertaintyOf } from "./uncertainty.js";

/** One value beside what was expected of it. */
export interface Check {
  readonly path: string;
  readonly value: unknown;
  /** Where the truth lies, if the value is not exact. */
  readonly interval: Interval | null;
  readonly expected: Expectation;
  readonly passed: boolean;
  /** What to do about a value that could not be judged. */
  readonly advice: string | null;
}

/** An exact sum of chances may miss a round bound by this much. */
const ROUNDING_ERROR = 1e-9;

const MORE_SAMPLES =
  "It is too close to tell. Add a higher --samples to run (four times as many halve the interval), or a higher --state-limit to make it exact.";
const NO_BOUND =
  "It comes from samples, and has no error bound. Add a higher --state-limit to run to make it exact.";

/** Judges one path of a command's result. It throws if the path or its expectation cannot apply. */
export function judge(result: unknown, path: string, expected: Expectation, at: Path): Check {
  const { value, steps } = lookUp(result, path, at);
  const check = { path, value, interval: null, expected, advice: null };
  const wantedType = typeof expected === "object" ? "number" : typeof expected;
  if (value !== null && typeof value !== wantedType) {
    const message = `It expects a ${wantedType}, but the result has ${describeValue(value)}.`;
    fail("wrong_type", at, message);
  }
  if (typeof expected === "string" || typeof expected === "boolean") {
    return { ...check, passed: value === expected };
  }

  const range = typeof expected === "number" ? { min: expected, max: expected } : expected;
  const interval = uncertaintyOf(value, steps);
  if (interval === "unknown") return { ...check, passed: false, advice: NO_BOUND };
  if (interval === "exact") {
    return { ...check, passed: typeof value === "number" && holds(range, value, value) };
  }
  const passed = holds(range, interval.low, interval.high);
  const overlaps = holds(range, interval.high, interval.low);
  return { ...check, interval, passed, advice: !passed && overlaps ? MORE_SAMPLES : null };
}

function holds({ min = -Infinity, max = Infinity }: Range, low: number, high: number): boolean {
  // Relative, so that a bound of 0 is never met by something that can happen.
  const slack = (bound: number): number => Math.abs(bound) * ROUNDING_ERROR;
  return low >= min - slack(min) && high <= max + slack(max);
}
