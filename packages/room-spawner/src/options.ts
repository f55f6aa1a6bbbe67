import { failWrongType, type Path } from "@oddsmith/validation";

/** Refuses an option that is there, and is no function. */
export function checkCallback(path: Path, value: unknown): void {
  if (value !== undefined && typeof value !== "function") failWrongType(path, "a function", value);
}
