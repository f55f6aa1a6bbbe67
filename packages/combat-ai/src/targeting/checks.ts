import { describeValue, fail } from "@oddsmith/validation";
import { reject } from "../guards.js";

export function rejectField(index: number, field: string, expected: string, found: unknown): never {
  return reject(["targets", index, field], expected, found);
}

/** A party rarely changes between picks, and comparing ids costs far less than hashing them. */
let lastUniqueIds: readonly string[] = [];

export function assertUniqueIds(ids: readonly string[]): void {
  if (ids.every((id, index) => id === lastUniqueIds[index])) return;
  const seen = new Set<string>();
  ids.forEach((id, index) => {
    if (seen.has(id))
      fail("duplicate_id", ["targets", index], `${describeValue(id)} appears twice.`);
    seen.add(id);
  });
  lastUniqueIds = ids;
}
