import { describeValue, fail, failIfAny, unknownName } from "@oddsmith/validation";

/** A misspelled option is an error, never ignored. */
export function checkOptionNames(options: object, known: readonly string[]): void {
  const unknown = Object.keys(options).filter((name) => !known.includes(name));
  failIfAny(unknown.map((name) => unknownName("unknown_field", [name], "option", name, known)));
}

/** Returns a limit that is a whole number from 1, or `Infinity`. */
export function checkLimit(name: string, limit: number): number {
  if (limit === Infinity || (Number.isInteger(limit) && limit >= 1)) return limit;
  const message = `Expected a whole number of at least 1, found ${describeValue(limit)}.`;
  return fail("out_of_range", [name], message);
}
