import { isOnScale, scaleProblem, wrongType } from "@oddsmith/tactic";
import { failIfAny, type Path } from "@oddsmith/validation";

/** Refuses anything but a number from 0 to `max`. */
export function assertAmount(value: unknown, max: number, path: Path): void {
  if (!isOnScale(value, max)) failIfAny([scaleProblem(path, value, max)]);
}

/** Refuses anything but a whole number from 0 to `max`. */
export function assertCount(value: unknown, max: number, path: Path): void {
  assertAmount(value, max, path);
  if (!Number.isInteger(value)) failIfAny([wrongType(path, "a whole number", value)]);
}
