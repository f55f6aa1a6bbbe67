import { partsReading } from "@oddsmith/formula";

/** The first round that the formulas cannot tell from this one. */
export type RoundClass = (round: number) => number;

/**
 * Sorts the rounds up to `last` into classes that the formulas cannot tell apart, then or later.
 * Under `round == 1` there are two, and under `round % 3 == 0` three, so a fight's states repeat.
 * There are none if no pattern shows in the first half of those rounds.
 */
export function roundClasses(formulas: readonly string[], last: number): RoundClass | undefined {
  const parts = [...new Set(formulas)].flatMap((text) => partsReading(text, "round"));
  if (parts.length === 0) return () => 1;
  const seen = Array.from({ length: last + 1 }, (_, round) => parts.map((at) => at(round)).join());
  for (let period = 1; period < last / 2; period++) {
    let start = last + 1 - period;
    while (start > 1 && seen[start - 1] === seen[start - 1 + period]) start -= 1;
    if (start + period > last / 2) continue;
    return (round) => (round < start ? round : start + ((round - start) % period));
  }
  return undefined;
}
