import { checkKeys, isOnScale, scaleProblem, wrongType } from "@oddsmith/tactic";
import { failIfAny, isRecord, type Path, type Problem } from "@oddsmith/validation";

/** Refuses anything but a number from 0 to `max`. */
export function assertAmount(value: unknown, max: number, path: Path): void {
  if (!isOnScale(value, max)) failIfAny([scaleProblem(path, value, max)]);
}

/** Refuses anything but a whole number from 0 to `max`. */
export function assertCount(value: unknown, max: number, path: Path): void {
  assertAmount(value, max, path);
  if (!Number.isInteger(value)) failIfAny([wrongType(path, "a whole number", value)]);
}

/** Refuses anything but an object with known keys, so that a misspelled option is not ignored. */
export function assertKeys(value: unknown, known: readonly string[], path: Path = []): void {
  const problems: Problem[] = [];
  if (isRecord(value)) checkKeys(value, known, path, problems);
  else problems.push(wrongType(path, `an object with ${known.join(", ")}`, value));
  failIfAny(problems);
}
