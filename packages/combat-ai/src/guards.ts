// Cheap checks for the hot paths, where a schema would cost too much time and size.
import { describeValue, fail, OddsmithError, type Path, unknownName } from "@oddsmith/validation";

/** Throws for a value that is missing, of the wrong type, or a number out of range. */
export function reject(path: Path, expected: string, found: unknown): never {
  let code = "wrong_type";
  if (found === undefined) code = "missing_field";
  if (Number.isFinite(found) && expected.includes("number")) code = "out_of_range";
  return fail(code, path, `Expected ${expected}, found ${describeValue(found)}.`);
}

/** Whether a value is a finite number of 0 or more. */
export function isAmount(value: unknown): value is number {
  return Number.isFinite(value) && (value as number) >= 0;
}

/** Returns a number from 0 to 1, or throws. */
export function checkedChance(chance: number, path: Path): number {
  return isAmount(chance) && chance <= 1 ? chance : reject(path, "a number from 0 to 1", chance);
}

/** Throws for a name that is not among the known ones, and suggests the nearest. */
export function refuseName(...problem: Parameters<typeof unknownName>): never {
  throw new OddsmithError([unknownName(...problem)]);
}
