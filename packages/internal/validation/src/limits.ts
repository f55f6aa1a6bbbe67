import { fail, OddsmithError, type Path, type Problem } from "./error.js";
import { withCommas } from "./text.js";

export const NESTING_LIMIT = 64;

/** Shared values count at each use, so this also bounds what YAML aliases can expand to. */
const VALUE_LIMIT = 2_000_000;

/** The problem of input that nests past `NESTING_LIMIT`. */
export function nestingProblem(path: Path = []): Problem {
  const message = `Nested more than ${NESTING_LIMIT} levels deep.`;
  return { code: "limit_exceeded", path, message };
}

/** Refuses a count of values that is past the limit. */
export function assertValueCount(values: number, limit: number = VALUE_LIMIT): void {
  if (values > limit) fail("limit_exceeded", [], `Holds more than ${withCommas(limit)} values.`);
}

/** Refuses data that is too deep or too large to walk, before anything recurses into it. */
export function assertBounded(root: unknown, valueLimit: number = VALUE_LIMIT): void {
  let values = 0;
  const visit = (value: unknown, depth: number): void => {
    values += 1;
    assertValueCount(values, valueLimit);
    if (typeof value !== "object" || value === null) return;
    if (depth > NESTING_LIMIT) throw new OddsmithError([nestingProblem()]);
    for (const child of Object.values(value)) visit(child, depth + 1);
  };
  visit(root, 1);
}
