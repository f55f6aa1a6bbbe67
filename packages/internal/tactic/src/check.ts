// Tactics and vocabularies are checked on every call, where a schema would cost too much.
import {
  addProblem,
  describeValue,
  failIfAny,
  foldName,
  isRecord,
  type Path,
  PROBLEM_LIMIT,
  type Problem,
  unknownName,
  wrongType,
} from "@oddsmith/validation";

/** Runs `work` on an input that sits at `path`, and then throws every problem it reported. */
export function checked<T>(path: Path, work: (check: Check) => T): T {
  const problems: Problem[] = [];
  const result = work(new Check(path, problems));
  failIfAny(problems);
  return result;
}

/** Whether a value is a number from 0 to `max`. */
export function isOnScale(found: unknown, max: number): found is number {
  return typeof found === "number" && found >= 0 && found <= max;
}

/** One place in an input. Each method reports a problem at that place if a value fails its test. */
export class Check {
  readonly path: Path;
  /** Those of the whole input. */
  readonly problems: Problem[];

  constructor(path: Path, problems: Problem[]) {
    this.path = path;
    this.problems = problems;
  }

  at(key: string | number): Check {
    return new Check([...this.path, key], this.problems);
  }

  /** Throws once there are too many problems, so that no loop has to look for that. */
  add(problem: Problem): false {
    addProblem(this.problems, problem);
    if (this.problems.length > PROBLEM_LIMIT) failIfAny(this.problems);
    return false;
  }

  report(code: string, message: string): false {
    return this.add({ code, path: this.path, message });
  }

  wrongType(expected: string, found: unknown): false {
    return this.add(wrongType(this.path, expected, found));
  }

  /** A number is `out_of_range`, and anything else is of the wrong type. */
  wrongNumber(expected: string, found: unknown): false {
    const { code, message } = wrongType(this.path, expected, found);
    return this.report(typeof found === "number" ? "out_of_range" : code, message);
  }

  unknownName(code: string, noun: string, name: string, known: Iterable<string>): false {
    return this.add(unknownName(code, this.path, noun, name, known));
  }

  isObject(found: unknown, expected = "an object"): found is Record<string, unknown> {
    return isRecord(found) || this.wrongType(expected, found);
  }

  isList(found: unknown, expected = "a list"): found is unknown[] {
    return Array.isArray(found) || this.wrongType(expected, found);
  }

  isText(found: unknown, expected = "text"): found is string {
    return typeof found === "string" || this.wrongType(expected, found);
  }

  isOnScale(found: unknown, max: number): found is number {
    return isOnScale(found, max) || this.wrongNumber(`a number from 0 to ${max}`, found);
  }

  /** For a value in code, which must be spelled exactly as it is listed. */
  isOneOf<Value extends string>(found: unknown, values: readonly Value[]): found is Value {
    if (values.includes(found as Value)) return true;
    if (typeof found === "string") return this.unknownName("unknown_value", "value", found, values);
    return this.wrongType(`one of ${values.map(describeValue).join(", ")}`, found);
  }

  /** The listed value that a person typed, in any letter case and with any separators. */
  oneOf(found: unknown, values: readonly string[]): string | undefined {
    const value = typeof found === "string" ? spellingOf(found, values) : found;
    return this.isOneOf(value, values) ? value : undefined;
  }

  /** The items of a list that are among the known names. */
  listOf<Name extends string>(list: unknown, known: readonly Name[]): Name[] {
    if (!this.isList(list)) return [];
    return [...list].filter((name, index): name is Name => this.at(index).isOneOf(name, known));
  }

  entriesOf(record: unknown, expected?: string): [string, unknown][] {
    return this.isObject(record, expected) ? Object.entries(record) : [];
  }

  /** Reports each key that is not known. The result says only whether it is an object. */
  hasKeys(
    found: unknown,
    known: readonly string[],
    expected?: string,
  ): found is Record<string, unknown> {
    if (!this.isObject(found, expected)) return false;
    for (const key of Object.keys(found)) {
      if (!known.includes(key)) this.at(key).unknownName("unknown_field", "field", key, known);
    }
    return true;
  }
}

/** The known name that differs from `typed` only in case or separators, or else `typed` itself. */
export function spellingOf(typed: string, names: readonly string[]): string {
  if (names.includes(typed)) return typed;
  return names.find((name) => foldName(name) === foldName(typed)) ?? typed;
}

/** Refuses anything but a number from 0 to `max`. */
export function assertOnScale(value: unknown, max: number, path: Path): void {
  if (!isOnScale(value, max)) checked(path, (check) => check.isOnScale(value, max));
}

/** Refuses anything but an object with known keys, so that a misspelled option is not ignored. */
export function assertKeys(value: unknown, known: readonly string[], path: Path = []): void {
  checked(path, (check) => check.hasKeys(value, known, `an object with ${known.join(", ")}`));
}
