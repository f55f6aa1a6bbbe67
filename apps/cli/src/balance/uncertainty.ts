import { type Interval, wilsonInterval } from "@oddsmith/analysis";
import { isRecord } from "@oddsmith/validation";
import type { Step } from "./lookup.js";

/** Keys that hold a chance, and keys that hold a chance for each of their own. */
const CHANCE = /chance$|^(unfinished|random|atLeastOne)$/i;
const CHANCES = ["outcomes", "distribution", "endings"];

/** What a sampled result knows for certain. */
const FACT = /^(states|samples|errorBound|games|length)$|bounds/i;

/**
 * Where the truth about a number lies: `exact`, in an interval, or `unknown` if it comes from
 * samples and its result gives no bound for it.
 */
export function uncertaintyOf(value: unknown, steps: Step[]): Interval | "exact" | "unknown" {
  const [{ holder, key }, parent] = [...steps].reverse() as [Step, Step?];
  const bounds = holder[`${key}Bounds`] ?? holder.bounds;
  if (value === null && isRecord(bounds))
    return { low: Number(bounds.min), high: Number(bounds.max) };
  if (typeof value !== "number") return "exact";
  if (key === "winRate") return holder.interval as Interval;

  const result = steps.findLast((step) => "method" in step.holder)?.holder;
  const isFact = FACT.test(key) || /bounds/i.test(parent?.key ?? "");
  if (result?.method !== "sampled" || isFact) return "exact";

  const byKey = parent?.holder.errorBounds;
  const halfWidth = holder[`${key}ErrorBound`] ?? (isRecord(byKey) ? byKey[key] : undefined);
  if (typeof halfWidth === "number") return { low: value - halfWidth, high: value + halfWidth };
  const { samples } = result;
  const isChance = CHANCE.test(key) || CHANCES.includes(parent?.key ?? "");
  if (!isChance || typeof samples !== "number") return "unknown";
  return wilsonInterval(value * samples, samples);
}
