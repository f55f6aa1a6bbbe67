// What a pool remembers, in its counters. The first `noRepeat` of them are its last draws, oldest
// first: an entry's index plus 1, or 0 for none. A bag then has one for each entry: the copies that
// it has dealt since it was last full.
import type { Candidates, Menu } from "./menu.js";
import type { CounterRule, Counters, EntryRule, PoolRule } from "./rules.js";

export function countersFor({ entries, isBag, noRepeat }: PoolRule): CounterRule[] {
  const recent: CounterRule[] = Array(noRepeat).fill({ lasts: "run", limit: entries.length });
  return recent.concat(isBag ? entries.map(() => ({ lasts: "run", limit: Infinity })) : []);
}

export function remembers({ isBag, noRepeat }: PoolRule): boolean {
  return isBag || noRepeat > 0;
}

/** The index of the counter of an entry's dealt copies. */
export function dealtAt({ memoryAt, noRepeat }: PoolRule, entry: number): number {
  return memoryAt + noRepeat + entry;
}

export function copiesLeft(counters: Counters, { pool, copies }: Menu, entry: number): number {
  return (copies[entry] ?? 0) - (counters[dealtAt(pool, entry)] ?? 0);
}

export function isRecent(counters: Counters, pool: PoolRule, entry: number): boolean {
  for (let draw = 0; draw < pool.noRepeat; draw++) {
    if (counters[pool.memoryAt + draw] === entry + 1) return true;
  }
  return false;
}

export function isBagEmpty(counters: Counters, menu: Menu): boolean {
  return menu.copies.every((_, entry) => copiesLeft(counters, menu, entry) <= 0);
}

export function withFullBag(counters: Counters, pool: PoolRule): number[] {
  return counters.slice().fill(0, dealtAt(pool, 0), dealtAt(pool, pool.entries.length));
}

/** The counters after a draw, which gave this entry or none. */
export function remember(
  counters: Counters,
  { menu, refills }: Candidates,
  entry?: EntryRule,
): Counters {
  const { pool } = menu;
  if (!remembers(pool)) return counters;
  const next = refills ? withFullBag(counters, pool) : counters.slice();
  if (pool.noRepeat > 0) {
    const latest = pool.memoryAt + pool.noRepeat - 1;
    next.copyWithin(pool.memoryAt, pool.memoryAt + 1, latest + 1);
    next[latest] = entry ? entry.index + 1 : 0;
  }
  if (!pool.isBag || !entry) return next;
  const dealt = dealtAt(pool, entry.index);
  next[dealt] = (next[dealt] ?? 0) + 1;
  return isBagEmpty(next, menu) ? withFullBag(next, pool) : next;
}
