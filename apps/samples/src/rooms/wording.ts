import {
  formatRareChance,
  formatSampledChance,
  formatMean as formatWithMargin,
} from "@oddsmith/chance";
import type { Accuracy, Spread } from "@oddsmith/room-spawner";

/** A predicted chance. An exact one may read "1 in 100,000", and a sampled one is never certain. */
export function formatOdds(
  chance: number,
  { method }: Pick<Accuracy, "method">,
  locale = "en",
): string {
  return method === "exact"
    ? formatRareChance(chance, locale)
    : formatSampledChance(chance, 1, locale);
}

/** A mean, with its error bar if it has one. Neither is rounded to nothing. */
export function formatMean(
  { mean, meanErrorBound }: Omit<Spread, "distribution">,
  locale = "en",
): string {
  return formatWithMargin(mean, meanErrorBound, mean > 0 && mean < 0.1 ? 3 : 2, locale);
}
