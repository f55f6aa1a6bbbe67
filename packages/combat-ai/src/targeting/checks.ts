import { describeValue, fail } from "@oddsmith/validation";
import { isAmount, reject } from "../guards.js";
import type { Targeting } from "./types.js";

export function rejectField(index: number, field: string, expected: string, found: unknown): never {
  return reject(["targets", index, field], expected, found);
}

/** Refuses what is easily passed by mistake: a profile, or a definition that was not validated. */
export function checkTargeting<T, C>(targeting: Targeting<T, C>): void {
  if (targeting?.profile?.rankWeights && typeof targeting.id === "function") return;
  reject(["targeting"], "the result of defineTargeting", targeting);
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

export function assertUniqueIds(ids: readonly string[]): void {
  const seen = new Set<string>();
  ids.forEach((id, index) => {
    if (seen.add(id).size > index) return;
    fail("duplicate_id", ["targets", index], `${describeValue(id)} appears twice.`);
  });
}
