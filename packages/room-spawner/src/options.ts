import { describeValue, fail, failWrongType, type Path } from "@oddsmith/validation";

/** Refuses an option that is not a whole number from `least` to `most`. */
export function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const wanted = `a whole number from ${least} to ${most}`;
  fail("out_of_range", [name], `Expected ${wanted}, found ${describeValue(value)}.`);
}

/** Refuses an option that is there, and is no function. */
export function checkCallback(path: Path, value: unknown): void {
  if (value !== undefined && typeof value !== "function") failWrongType(path, "a function", value);
}
