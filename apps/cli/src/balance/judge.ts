import type { Interval } from "@oddsmith/analysis";
import { describeValue, fail, type Path } from "@oddsmith/validation";
import { lookUp } from "./lookup.js";
import type { Expectation, Range } from "./test-file.js";
import { isChance, uncertaintyOf } from "./uncertainty.js";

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

const ADVICE = {
  sampled:
    "It is too close to tell. Add higher --samples or --games to run (four times as many halve the interval), or a higher --state-limit to make it exact.",
  bounded: "It is known only within bounds. Add a higher --state-limit to run to make it exact.",
  unknown:
    "It comes from samples, and has no error bound. Add a higher --state-limit to run to make it exact.",
};

/** Judges one path of a command's result. It throws if the path or its expectation cannot apply. */
export function judge(result: unknown, path: string, expected: Expectation, at: Path): Check {
  const { value, steps } = lookUp(result, path, at);
  checkType(value, expected, at);
  const range = rangeOf(expected);
  if (range && isChance(steps)) checkChances(range, at);

  const check = { path, value, interval: null, expected, advice: null };
  const uncertainty = uncertaintyOf(value, steps);
  if (uncertainty.kind === "unknown") return { ...check, passed: false, advice: ADVICE.unknown };
  if (!range) return { ...check, passed: value === expected };
  if (!("interval" in uncertainty)) {
    return { ...check, passed: typeof value === "number" && holds(range, value, value) };
  }
  const { kind, interval } = uncertainty;
  const passed = holds(range, interval.low, interval.high);
  const overlaps = holds(range, interval.high, interval.low);
  return { ...check, interval, passed, advice: !passed && overlaps ? ADVICE[kind] : null };
}

function rangeOf(expected: Expectation): Range | undefined {
  if (typeof expected === "number") return { min: expected, max: expected };
  return typeof expected === "object" ? expected : undefined;
}

function checkType(value: unknown, expected: Expectation, at: Path): void {
  const wanted = typeof expected === "object" ? "number" : typeof expected;
  if (value === null || typeof value === wanted) return;
  const hint = typeof value === "string" ? " That is text, so write it in quotes." : "";
  const message = `It expects a ${wanted}, but the result has ${describeValue(value)}.${hint}`;
  fail("wrong_type", at, message);
}

/** `max: 20` for 20% would hold whatever the odds. */
function checkChances({ min = 0, max = 0 }: Range, at: Path): void {
  const highest = Math.max(min, max);
  if (highest <= 1) return;
  fail("out_of_range", at, `A chance runs from 0 to 1. For ${highest}%, write ${highest / 100}.`);
}

function holds({ min = -Infinity, max = Infinity }: Range, low: number, high: number): boolean {
  // Relative, so that a bound of 0 is never met by something that can happen.
  const slack = (bound: number): number => Math.abs(bound) * ROUNDING_ERROR;
  return low >= min - slack(min) && high <= max + slack(max);
}
