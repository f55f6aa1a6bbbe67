import type { CapRule, Part, Rules, TypeRule } from "./rules.js";

/** How many count toward each cap, by the cap's index. */
export type Tally = readonly number[];

/** How full a cap is. */
export interface CapStatus {
  readonly kind: "type" | "group";
  readonly name: string;
  /** Under a `runCap`, all who have spawned in the run. */
  readonly living: number;
  readonly limit: number;
  /** Present for a `runCap`. */
  readonly isRunCap?: true;
}

/** The places that a cap still has. No other code decides what fits. */
export function freeUnder(tally: Tally, cap: CapRule): number {
  return Math.max(cap.limit - (tally[cap.index] ?? 0), 0);
}

/** The first of a type's caps that has no room for this many. */
export function blockingCap(tally: Tally, type: TypeRule, count = 1): CapRule | undefined {
  for (const cap of type.caps) if (freeUnder(tally, cap) < count) return cap;
  return undefined;
}

/** The first cap that cannot give the places that are needed of it. */
export function unmetNeed(
  tally: Tally,
  needs: readonly Part<CapRule, number>[],
): CapRule | undefined {
  for (const { subject, counts } of needs) if (freeUnder(tally, subject) < counts) return subject;
  return undefined;
}

/** How many of a type fit, of those that are wanted. */
export function fitting(tally: Tally, type: TypeRule, wanted: number): number {
  let count = wanted;
  for (const cap of type.caps) count = Math.min(count, freeUnder(tally, cap));
  return count;
}

export function withAdded(tally: Tally, { caps }: Pick<TypeRule, "caps">, count = 1): Tally {
  if (caps.length === 0 || count === 0) return tally;
  const next = tally.slice();
  for (const { index } of caps) next[index] = (next[index] ?? 0) + count;
  return next;
}

export function statusOf(tally: Tally, { index, kind, name, field, limit }: CapRule): CapStatus {
  const living = tally[index] ?? 0;
  if (field === "cap") return { kind, name, living, limit };
  return { kind, name, living, limit, isRunCap: true };
}

/** How full each `cap` is: those of types first, then those of groups. */
export function roomStatuses(tally: Tally, { caps }: Rules): CapStatus[] {
  const statuses: CapStatus[] = [];
  for (const cap of caps) if (cap.field === "cap") statuses.push(statusOf(tally, cap));
  return statuses;
}
