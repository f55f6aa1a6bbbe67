// Guards for values that are checked on every call, where a schema would cost too much.
import {
  describeValue,
  failIfAny,
  foldName,
  isRecord,
  type Path,
  PROBLEM_LIMIT,
  type Problem,
  unknownName,
} from "@oddsmith/validation";

/** The problem of a value that is missing or of another type. */
export function wrongType(path: Path, expected: string, found: unknown): Problem {
  if (found === undefined) {
    return { code: "missing_field", path, message: `Missing. Expected ${expected}.` };
  }
  const message = `Expected ${expected}, found ${describeValue(found)}.`;
  return { code: "wrong_type", path, message };
}

/** Reports each key of an object that is not a known one. */
export function checkKeys(
  record: object,
  known: readonly string[],
  path: Path,
  problems: Problem[],
): void {
  for (const key of Object.keys(record)) {
    if (known.includes(key) || problems.length > PROBLEM_LIMIT) continue;
    problems.push(unknownName("unknown_field", [...path, key], "field", key, known));
  }
}

/** The listed value that `found` names, whatever its letter case and separators. */
export function matchValue<Value extends string>(
  found: unknown,
  values: readonly Value[],
): Value | undefined {
  if (typeof found !== "string") return undefined;
  const exact = values.find((value) => value === found);
  return exact ?? values.find((value) => foldName(value) === foldName(found));
}

/** The problem of a value that `matchValue` did not find. */
export function valueProblem(path: Path, found: unknown, values: readonly string[]): Problem {
  if (typeof found === "string") return unknownName("unknown_value", path, "value", found, values);
  return wrongType(path, `one of ${values.map(describeValue).join(", ")}`, found);
}

/** The problem, if any, of a value in code, which must be spelled exactly as listed. */
export function notAmong(found: unknown, values: readonly string[], path: Path): Problem[] {
  return values.some((value) => value === found) ? [] : [valueProblem(path, found, values)];
}

/** Whether a value is a number from 0 to `max`. */
export function isOnScale(found: unknown, max: number): found is number {
  return typeof found === "number" && found >= 0 && found <= max;
}

/** The problem of a value that is not on its scale. */
export function scaleProblem(path: Path, found: unknown, max: number): Problem {
  const problem = wrongType(path, `a number from 0 to ${max}`, found);
  return typeof found === "number" ? { ...problem, code: "out_of_range" } : problem;
}

/** The known names in a list. Anything else in it is a problem. */
export function checkList<Name extends string>(
  list: unknown,
  known: readonly Name[],
  path: Path,
  problems: Problem[],
): Name[] {
  if (!Array.isArray(list)) {
    problems.push(wrongType(path, "a list", list));
    return [];
  }
  for (const [index, name] of list.entries()) {
    if (problems.length > PROBLEM_LIMIT) break;
    problems.push(...notAmong(name, known, [...path, index]));
  }
  return list.filter((name) => known.includes(name));
}

/** The entries of an object, until there are too many problems. Anything else is a problem. */
export function* entriesOf(
  record: unknown,
  path: Path,
  problems: Problem[],
): Generator<[string, unknown]> {
  if (!isRecord(record)) {
    problems.push(wrongType(path, "an object", record));
    return;
  }
  for (const key of Object.keys(record)) {
    if (problems.length > PROBLEM_LIMIT) return;
    yield [key, record[key]];
  }
}

/** Refuses anything but an object with known keys, so that a misspelled option is not ignored. */
export function assertKeys(value: unknown, known: readonly string[], path: Path = []): void {
  const problems: Problem[] = [];
  if (isRecord(value)) checkKeys(value, known, path, problems);
  else problems.push(wrongType(path, `an object with ${known.join(", ")}`, value));
  failIfAny(problems);
}
