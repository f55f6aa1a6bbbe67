import { deepCopy, isPlainData, withClassOf } from "../plain-data.js";
import type { Stats } from "../table/types.js";
import type { Enemy } from "./types.js";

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
    ([key]) => Object.hasOwn(gained, key) || !Object.hasOwn(oldStats, key) || key === "health",
  );
  const converted = Object.fromEntries([...kept, ...Object.entries(gained)]) as Enemy;
  if (typeof enemy.health === "number") {
    converted.health = enemy.health;
    converted.maxHealth = Math.max(converted.maxHealth ?? 0, enemy.health);
  }
  return withClassOf(enemy, converted);
}
