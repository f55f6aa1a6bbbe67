import type * as z from "zod/mini";
import { OddsmithError, type Path, type Problem } from "../error.js";
import { boundIssues } from "./bounded.js";
import { listKnownKeys, problemsOf } from "./issues.js";

/** Annotate a schema with this, so that the compiler holds it to a plain public type. */
export type Schema<T> = z.ZodMiniType<T>;

/** Returns the problems of a value, for callers that have more problems to add. */
export function inspect<T>(
  schema: Schema<T>,
  value: unknown,
  path: Path = [],
): { value: T; problems?: never } | { value?: never; problems: Problem[] } {
  boundIssues(schema);
  const result = schema.safeParse(value, { reportInput: true, error: listKnownKeys });
  if (result.success) return { value: result.data };
  return { problems: problemsOf(result.error.issues, path) };
}

/** Returns the schema's output, or throws all its problems. `path` is where `value` sits. */
export function validate<T>(schema: Schema<T>, value: unknown, path: Path = []): T {
  const result = inspect(schema, value, path);
  if (result.problems) throw new OddsmithError(result.problems);
  return result.value;
}
