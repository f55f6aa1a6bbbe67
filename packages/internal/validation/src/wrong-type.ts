import { fail, type Path } from "./error.js";
import { describeValue } from "./text.js";

/** Throws for a value of the wrong kind. `expected` is a phrase, such as "a function". */
export function failWrongType(path: Path, expected: string, found: unknown): never {
  return fail("wrong_type", path, `Expected ${expected}, found ${describeValue(found)}.`);
}
