import { describeValue, fail } from "@oddsmith/validation";
import { isAmount, reject } from "../guards.js";

export function rejectField(index: number, field: string, expected: string, found: unknown): never {
  return reject(["targets", index, field], expected, found);
}

export function checkStats(
  index: number,
  id: string,
  def: number,
  hp: number,
  hpMax: number,
): void {
  if (typeof id !== "string") rejectField(index, "id", "text", id);
  if (!Number.isFinite(def)) rejectField(index, "def", "a number", def);
  if (!Number.isFinite(hp)) rejectField(index, "hp", "a number", hp);
  if (!(isAmount(hpMax) && hpMax > 0)) rejectField(index, "hpMax", "a number above 0", hpMax);
}

export function checkPosition(index: number, line: string, distance: number): void {
  if (line !== "front" && line !== "back") rejectField(index, "line", "front or back", line);
  if (!isAmount(distance)) rejectField(index, "distance", "a number of 0 or more", distance);
}

/** A party rarely changes between picks, and comparing ids costs far less than hashing them. */
let lastUniqueIds: readonly string[] = [];

export function assertUniqueIds(ids: readonly string[]): void {
  if (ids.every((id, index) => id === lastUniqueIds[index])) return;
  const seen = new Set<string>();
  ids.forEach((id, index) => {
    if (seen.has(id)) {
      fail("duplicate_id", ["targets", index], `${describeValue(id)} appears twice.`);
    }
    seen.add(id);
  });
  lastUniqueIds = ids;
}
