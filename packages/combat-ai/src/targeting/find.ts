import type { Path } from "@oddsmith/validation";
import { refuseName, reject } from "../guards.js";

/** The index of the id that the input at `path` names. */
export function findTarget(ids: readonly string[], id: string, path: Path): number {
  if (typeof id !== "string") reject(path, "the id of a target", id);
  if (ids.includes(id)) return ids.indexOf(id);
  return refuseName("unknown_target", path, "target", id, ids);
}
