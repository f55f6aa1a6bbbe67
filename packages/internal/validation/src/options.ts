import { OddsmithError } from "./error.js";
import { unknownName } from "./names.js";
import { isRecord } from "./records.js";
import { failWrongType } from "./wrong-type.js";

/** Refuses a misspelled option, which would otherwise be ignored. Cheap enough for hot paths. */
export function checkOptions<Options extends object>(
  options: Options,
  known: readonly (keyof Options & string)[],
): void {
  if (!isRecord(options)) {
    failWrongType([], "an object of options", options);
  }
  const names: readonly string[] = known;
  for (const key in options) {
    if (names.includes(key)) continue;
    throw new OddsmithError([unknownName("unknown_field", [key], "option", key, known)]);
  }
}
