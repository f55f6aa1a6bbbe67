import {
  classicTable,
  type Enemy,
  loadTable,
  type Room,
  type SpawnTable,
} from "@oddsmith/room-spawner";

/** A deeper floor: a budget, a group cap, a pack, a guarantee and placement. */
export const cryptTable: SpawnTable = /* @__PURE__ */ loadTable({
  extends: classicTable,
  budget: { min: 12, max: 16 },
  groups: { ranged: { cap: 3 } },
  types: {
    fly: { weight: 2, pack: { min: 2, max: 3 }, stats: { health: 3, size: 30 } },
    spider: { weight: 2, cost: 2, stats: { health: 5, size: 35 } },
    shooter: { weight: 3, cost: 2, groups: ["ranged"], stats: { health: 4, size: 32 } },
    phantom: { weight: 2, cost: 3, cap: 2, stats: { health: 6, size: 38 } },
    lich: { cost: 4, cap: 1, guaranteed: 1, groups: ["ranged"], stats: { health: 12, size: 48 } },
  },
  placement: {
    spacing: 90,
    keepOut: [
      { x: 0, y: 300, radius: 220 },
      { x: 1150, y: 300, radius: 220 },
    ],
  },
});

/** A game's own save from before phantoms had a cap: four are alive. */
export const oldRoom: Room<Enemy> & { readonly chests: readonly object[] } = {
  enemies: [
    { type: "phantom", x: 230, y: 170, health: 6, maxHealth: 6, dead: false, loot: "map" },
    { type: "spider", x: 420, y: 430, health: 5, maxHealth: 5, dead: false },
    { type: "phantom", x: 480, y: 190, health: 0, maxHealth: 6, dead: true },
    { type: "phantom", x: 690, y: 400, health: 3, maxHealth: 6, dead: false },
    { type: "phantom", x: 800, y: 180, health: 6, maxHealth: 6, dead: false, loot: "key" },
    { type: "phantom", x: 950, y: 420, health: 2, maxHealth: 6, dead: false },
  ],
  chests: [{ x: 575, y: 120, open: false }],
};
