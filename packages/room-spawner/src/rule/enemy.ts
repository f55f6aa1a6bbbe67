import { hasOwn } from "@oddsmith/validation";
import { deepCopy, isPlainData, withClassOf } from "../plain-data.js";
import type { Stats } from "../table/definition.js";

/** An enemy of any table. It is the game's to change: set `dead` to kill it. */
export interface Enemy {
  type: string;
  dead: boolean;
  /** Present where the table has a room size. */
  x?: number;
  y?: number;
  /** Present where the type has a `health` stat. */
  health?: number;
  maxHealth?: number;
  [stat: string]: unknown;
}

/** Makes fresh enemies of one type. */
export function enemyFactory(type: string, stats: Stats, hasPosition: boolean): () => Enemy {
  // Adding keys to a spread object is many times slower than overwriting, so all are here already.
  const template = deepCopy<Enemy>({
    type,
    // With whole numbers here, the first real position would change the layout and slow every copy.
    ...(hasPosition && { x: Number.NaN, y: Number.NaN }),
    ...(typeof stats.health === "number" && { health: stats.health, maxHealth: stats.health }),
    dead: false,
    ...stats,
  });
  const isNested = Object.values(stats).some(isPlainData);
  return isNested ? () => deepCopy(template) : () => ({ ...template });
}

/** An enemy with the type and stats of `into` in place of its own. All else about it is kept. */
export function convertEnemy(enemy: Enemy, into: Enemy, oldStats: Stats): Enemy {
  const { x: _x, y: _y, dead: _dead, ...gained } = into;
  const kept = Object.entries(enemy).filter(
    ([key]) => hasOwn(gained, key) || !hasOwn(oldStats, key) || key === "health",
  );
  const converted = Object.fromEntries([...kept, ...Object.entries(gained)]) as Enemy;
  if (typeof enemy.health === "number") {
    converted.health = enemy.health;
    converted.maxHealth = Math.max(converted.maxHealth ?? 0, enemy.health);
  }
  return withClassOf(enemy, converted);
}
