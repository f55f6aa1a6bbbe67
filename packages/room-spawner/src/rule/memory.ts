import type { Choice, Menu } from "./menu.js";
import type { EntryRule, PoolRule } from "./rules.js";

/** What a pool remembers. Entries are told by their index. */
export interface PoolMemory {
  /** By entry, the copies that have left the bag since it was last full. It may stop short. */
  readonly dealt: readonly number[];
  /** The entries of its last draws, oldest first. Null stands for a draw with no entry left. */
  readonly recent: readonly (number | null)[];
}

/** What each pool remembers, of those that have anything to. */
export type Memory = ReadonlyMap<PoolRule, PoolMemory>;

export const NO_MEMORY: Memory = /* @__PURE__ */ new Map();

const BLANK: PoolMemory = { dealt: [], recent: [] };

/** An empty bag is a full one. */
function refilled({ copies }: Menu, dealt: readonly number[]): readonly number[] {
  return copies.some((count, index) => count > (dealt[index] ?? 0)) ? dealt : BLANK.dealt;
}

/** What a pool remembers as it is drawn from. Formulas may have emptied its bag in the meantime. */
export function recall(memory: Memory, menu: Menu): PoolMemory {
  const known = memory.get(menu.pool);
  return known ? { dealt: refilled(menu, known.dealt), recent: known.recent } : BLANK;
}

/** The memory after a draw, which gave this entry or had none left. */
export function remember(memory: Memory, choice: Choice, entry: EntryRule | undefined): Memory {
  const { menu, refills } = choice;
  const { pool } = menu;
  if (!pool.isBag && pool.noRepeat === 0) return memory;
  const before = recall(memory, menu);
  const drawn = entry?.index ?? null;
  const gone = refills ? BLANK.dealt : before.dealt;
  const dealt = menu.copies.map((_, index) => (gone[index] ?? 0) + Number(index === drawn));
  const recent = pool.noRepeat > 0 ? [...before.recent, drawn].slice(-pool.noRepeat) : [];
  return new Map(memory).set(pool, { dealt: refilled(menu, dealt), recent });
}
