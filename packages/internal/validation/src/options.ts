import { fail, OddsmithError } from "./error.js";
import { unknownName } from "./names.js";
import { isRecord } from "./records.js";
import { describeValue } from "./text.js";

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
