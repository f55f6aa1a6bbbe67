/** Sums of exact chances can miss 1 by this much through rounding alone. */
const ROUNDING_ERROR = 1e-12;

/** A chance as a percentage. Only the impossible reads 0%, and only the certain 100%. */
export function formatChance(chance: number, decimals = 1, locale = "en"): string {
  const percent = (value: number, digits: number): string =>
    value.toLocaleString(locale, { style: "percent", minimumFractionDigits: digits });
  if (chance <= 0) return percent(0, 0);
  if (chance >= 1 - ROUNDING_ERROR) return percent(1, 0);
  const step = 10 ** -(decimals + 2);
  if (chance < step - ROUNDING_ERROR) return `<${percent(step, decimals)}`;
  if (chance > 1 - step + ROUNDING_ERROR) return `>${percent(1 - step, decimals)}`;
  return percent(chance, decimals);
}

/** A percentage with one decimal says too little of a chance below this. */
const RARE = 0.001;

/** No more digits than this are worth reading. */
const RAREST = 1e12;

/** As `formatChance`, but a chance under 0.1% reads "1 in 100,000", to three digits. */
export function formatRareChance(chance: number, locale = "en"): string {
  if (chance <= 0 || chance >= RARE - ROUNDING_ERROR) return formatChance(chance, 1, locale);
  const tries = Math.min(1 / chance, RAREST).toLocaleString(locale, {
    maximumSignificantDigits: 3,
  });
  return `${1 / chance > RAREST ? "<" : ""}1 ${locale.startsWith("pt") ? "em" : "in"} ${tries}`;
}

/** A sample that saw no case, or only cases, proves neither 0% nor 100%. */
export function formatSampledChance(chance: number, decimals = 1, locale = "en"): string {
  return formatChance(Math.min(Math.max(chance, 1e-9), 1 - 1e-9), decimals, locale);
}

/** A chance that is known to lie between two others, or as one where they are equal. */
export function formatBounds(
  { min, max }: { readonly min: number; readonly max: number },
  locale = "en",
): string {
  if (max - min <= ROUNDING_ERROR) return formatChance(min, 1, locale);
  // Rounded outward, so that what is shown still holds the truth.
  const low = formatChance(Math.floor(min * 1000) / 1000, 1, locale);
  return `${low}–${formatChance(Math.ceil(max * 1000) / 1000, 1, locale)}`;
}

/** A margin of error, to two digits. It is rounded up, so that it never reads as less than it is. */
export function formatMargin(margin: number, locale = "en"): string {
  const unit = 10 ** (Math.floor(Math.log10(margin)) - 1);
  const roundedUp = margin > 0 ? Math.ceil(margin / unit - 1e-9) * unit : 0;
  return `±${roundedUp.toLocaleString(locale, { maximumSignificantDigits: 2 })}`;
}

/** A mean, with its margin if it has one. A small one is not rounded to nothing. */
export function formatMean(mean: number, margin: number, decimals: number, locale = "en"): string {
  const isTiny = mean > 0 && mean < 10 ** -decimals;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const figure = mean.toLocaleString(locale, isTiny ? { maximumSignificantDigits: 2 } : digits);
  if (margin === 0) return figure;
  // An endless margin comes from games that were cut off, which could only have added to a count.
  return margin === Infinity ? `${figure}+` : `${figure} ${formatMargin(margin, locale)}`;
}
