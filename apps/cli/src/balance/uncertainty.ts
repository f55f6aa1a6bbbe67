// How far a value of a result can be trusted. What is sampled and not listed here is unknown.
import { type Interval, wilsonInterval } from "@oddsmith/analysis";
import { isRecord, own } from "@oddsmith/validation";
import type { Step } from "./lookup.js";

/** `unknown` is a value that comes from samples, and whose result gives no bound for it. */
export type Uncertainty =
  | { readonly kind: "exact" | "unknown" }
  | { readonly kind: "sampled" | "bounded"; readonly interval: Interval };

const EXACT: Uncertainty = { kind: "exact" };
const UNKNOWN: Uncertainty = { kind: "unknown" };

/** Keys that hold the share of samples in which something happened, and keys that hold several. */
const FREQUENCY = /chance$|^(unfinished|random|atLeastOne)$/i;
const FREQUENCIES = ["outcomes", "distribution", "endings", "stubs"];

/** The same for chances that are found in another way. */
const OTHER_CHANCE = /^(optimal|share|won|winRate|winRateDifference)$/;
const OTHER_CHANCES = ["shares", "odds", "optimalByEnding"];

/** What a result says of its own making, which is certain however it was found. */
const SETTING = /^(method|samplingReason|states|samples|errorBound|games|rooms|seed|policy)$/;

/** Figures of games that were played, whatever the `method` of the odds beside them. */
const PLAYED: Readonly<Record<string, string>> = {
  winRate: "interval",
  winRateDifference: "interval",
  meanLoss: "meanLossInterval",
  meanLossDifference: "meanLossInterval",
};

function lastTwo(steps: readonly Step[]): [last: Step, parent?: Step] {
  return [...steps].reverse() as [Step, Step?];
}

function isFrequency(steps: readonly Step[]): boolean {
  const [{ key }, parent] = lastTwo(steps);
  return key !== "length" && (FREQUENCY.test(key) || FREQUENCIES.includes(parent?.key ?? ""));
}

export function isChance(steps: readonly Step[]): boolean {
  const [{ key }, parent] = lastTwo(steps);
  return isFrequency(steps) || OTHER_CHANCE.test(key) || OTHER_CHANCES.includes(parent?.key ?? "");
}

function between(bounds: unknown): Uncertainty {
  if (!isRecord(bounds)) return UNKNOWN;
  return { kind: "bounded", interval: { low: Number(bounds.min), high: Number(bounds.max) } };
}

export function uncertaintyOf(value: unknown, steps: readonly Step[]): Uncertainty {
  const [{ holder, key }, parent] = lastTwo(steps);
  const played = own(PLAYED, key);
  if (played) {
    const interval = holder[played] as Interval | null;
    return interval ? { kind: "sampled", interval } : UNKNOWN;
  }
  const bounds = holder[`${key}Bounds`] ?? holder.bounds;
  if (value === null && bounds) return between(bounds);

  const result = steps.findLast((step) => "method" in step.holder)?.holder;
  const isCertain = (holder === result && SETTING.test(key)) || /bounds/i.test(parent?.key ?? "");
  if (result?.method !== "sampled" || isCertain) return EXACT;

  // The samples are of the best play that was found, which may be far from the best there is.
  const { best } = result;
  if (isRecord(best) && best.optimal === null) {
    return holder === result.outcomes && key === "won" ? between(best.optimalBounds) : UNKNOWN;
  }
  return typeof value === "number" ? sampledNumber(value, steps, result.samples) : UNKNOWN;
}

function sampledNumber(value: number, steps: readonly Step[], samples: unknown): Uncertainty {
  const [{ holder, key }, parent] = lastTwo(steps);
  const byKey = parent?.holder.errorBounds;
  const halfWidth = holder[`${key}ErrorBound`] ?? (isRecord(byKey) ? byKey[key] : undefined);
  if (typeof halfWidth === "number") {
    return { kind: "sampled", interval: { low: value - halfWidth, high: value + halfWidth } };
  }
  if (!isFrequency(steps) || typeof samples !== "number") return UNKNOWN;
  return { kind: "sampled", interval: wilsonInterval(value * samples, samples) };
}
