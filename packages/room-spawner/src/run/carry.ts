// Between a saved run, which goes by names, and the rule, which goes by indexes.
import { own, setOwn } from "@oddsmith/validation";
import { type Memory, NO_MEMORY, type PoolMemory } from "../rule/memory.js";
import type { PoolRule, Rules } from "../rule/rules.js";
import type { Tally } from "../rule/tally.js";
import type { Run, RunPool } from "./run.js";

/** Anything with a type, such as an enemy. */
type Typed = { readonly type: string };

/** Raises the counts of the run's caps to what the run has spawned. */
export function withRunCounted(tally: Tally, { caps, types }: Rules, run: Run | undefined): Tally {
  if (!run || caps.length === 0) return tally;
  const counts = caps.map(() => 0);
  for (const name in run.spawned) {
    for (const { index, field } of types.get(name)?.caps ?? []) {
      if (field === "runCap") counts[index] = (counts[index] ?? 0) + (run.spawned[name] ?? 0);
    }
  }
  return counts.map((count, index) => Math.max(count, tally[index] ?? 0));
}

export function memoryOf({ remembering }: Rules, run: Run | undefined): Memory {
  if (!run || remembering.length === 0) return NO_MEMORY;
  return new Map(
    remembering.map((pool) => [pool, recalled(pool, own(run.pools, pool.name ?? ""))]),
  );
}

function recalled({ entries, isBag, noRepeat }: PoolRule, saved: RunPool | undefined): PoolMemory {
  const indexOf = (label: string | null) => entries.find((entry) => entry.label === label)?.index;
  const recent = noRepeat > 0 ? (saved?.recent ?? []).slice(-noRepeat) : [];
  return {
    dealt: saved && isBag ? entries.map(({ label }) => own(saved.dealt, label) ?? 0) : [],
    recent: recent.map((label) => indexOf(label) ?? null),
  };
}

function stored({ entries }: PoolRule, memory: PoolMemory): RunPool {
  const dealt = entries.map(({ label, index }) => [label, memory.dealt[index] ?? 0] as const);
  return {
    dealt: Object.fromEntries(dealt.filter(([, copies]) => copies > 0)),
    recent: memory.recent.map((index) => (index === null ? null : (entries[index]?.label ?? null))),
  };
}

/** The run once these have come into a new room or its latest, and its pools remember this. */
export function withArrivals(
  run: Run,
  room: "new" | "latest",
  arrivals: readonly Typed[],
  memory: Memory,
): Run {
  const newRooms = room === "new" ? 1 : 0;
  const spawned = copyOf(run.spawned, 0);
  const since = copyOf(run.since, newRooms);
  const pools = memory.size > 0 ? { ...run.pools } : run.pools;
  for (const { type } of arrivals) {
    setOwn(spawned, type, (own(spawned, type) ?? 0) + 1);
    setOwn(since, type, 0);
  }
  for (const [pool, remembered] of memory) {
    const name = pool.name ?? "";
    setOwn(pools, name, { ...own(pools, name), ...stored(pool, remembered) });
  }
  // The game's own fields are kept. A spread of a spread, room after room, would be far slower.
  return Object.assign({}, run, { rooms: run.rooms + newRooms, spawned, since, pools });
}

function copyOf(counts: Run["since"], added: number): Record<string, number> {
  const copy = {};
  for (const name in counts) setOwn(copy, name, (counts[name] ?? 0) + added);
  return copy;
}

/** A room may be older than its run. Whoever is in it has spawned, even if the run never saw it. */
export function withPresent(run: Run, present: readonly Typed[]): Run {
  const counts = new Map<string, number>();
  for (const { type } of present) counts.set(type, (counts.get(type) ?? 0) + 1);
  const spawned = { ...run.spawned };
  for (const [type, count] of counts)
    setOwn(spawned, type, Math.max(own(spawned, type) ?? 0, count));
  return { ...run, spawned };
}
