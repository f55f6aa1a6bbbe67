import type { Accuracy } from "../accuracy.js";
import { Figure } from "../estimate/figure.js";
import { type Interval, pairedInterval } from "../estimate/intervals.js";
import type { Findings } from "../question.js";

/** A number with its interval, of a prediction or of a published result. */
type Estimate = Interval & { readonly value: number };

/** One figure less another that was found apart from it. Their errors add as squares do. */
export function differenceOf(before: Estimate, after: Estimate): Figure {
  const value = after.value - before.value;
  return new Figure(value, {
    low: value - Math.hypot(after.value - after.low, before.high - before.value),
    high: value + Math.hypot(after.high - after.value, before.value - before.low),
  });
}

interface Compared {
  readonly accuracy: Accuracy;
  readonly findings: Findings;
  chanceOf(outcome: string): Figure;
}

/**
 * The change in the chance of an outcome. Where both sides were sampled from one seed and kept
 * their games, each game has a twin on the same dice, which cancels the luck that they share.
 */
export function changeInChance(before: Compared, after: Compared, outcome: string): Figure {
  const apart = differenceOf(before.chanceOf(outcome), after.chanceOf(outcome));
  const [was = [], now = []] = [before.findings.games, after.findings.games];
  const isPaired = was.length > 0 && was.length === now.length;
  if (!isPaired || before.accuracy.cutOff + after.accuracy.cutOff > 0) return apart;
  const pairs = { both: 0, onlyFirst: 0, onlySecond: 0, neither: 0 };
  now.forEach((ending, game) => {
    if (ending === outcome) pairs[was[game] === outcome ? "both" : "onlyFirst"] += 1;
    else pairs[was[game] === outcome ? "onlySecond" : "neither"] += 1;
  });
  return new Figure(apart.value, pairedInterval(pairs));
}
