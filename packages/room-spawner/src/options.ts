import { describeValue, fail } from "@oddsmith/validation";

/** Refuses an option that is not a whole number from `least` to `most`. */
export function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const wanted = `a whole number from ${least} to ${most}`;
  fail("out_of_range", [name], `Expected ${wanted}, found ${describeValue(value)}.`);
}
