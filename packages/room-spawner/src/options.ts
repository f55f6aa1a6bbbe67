import { describeValue, fail, isRecord, OddsmithError, unknownName } from "@oddsmith/validation";

/** Refuses a misspelled option, which would otherwise be ignored. Cheap enough for hot paths. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  if (!isRecord(options)) {
    fail("wrong_type", [], `Expected an object of options, found ${describeValue(options)}.`);
  }
  const names: readonly string[] = known;
  for (const key in options) {
    if (names.includes(key)) continue;
    throw new OddsmithError([unknownName("unknown_field", [key], "option", key, known)]);
  }
}

/** Refuses an option that is not a whole number from `least` to `most`. */
export function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const wanted = `a whole number from ${least} to ${most}`;
  fail("out_of_range", [name], `Expected ${wanted}, found ${describeValue(value)}.`);
}
