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
    fly: { weight: 2, pack: { min: 2, max: 3 } },
    spider: { weight: 2, cost: 2 },
    shooter: { weight: 3, cost: 2, groups: ["ranged"] },
    phantom: { weight: 2, cost: 3, replacements: null },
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

/** One table for a whole dungeon: pools, a depth, a mixed pack, pity and a boss that comes once. */
export const mineTable: SpawnTable = /* @__PURE__ */ loadTable({
  vars: { depth: 1 },
  draw: { common: "1d3 + floor(depth / 4)", rare: 1 },
  room: classicTable.room,
  types: {
    rat: { stats: { health: 2, size: 26 } },
    goblin: { stats: { health: 4, size: 32 } },
    shaman: { cap: 1, stats: { health: 5, size: 34 } },
    troll: { cap: 2, stats: { health: 10, size: 46 } },
    dragon: { runCap: 1, stats: { health: 30, size: 60 } },
  },
  pools: {
    common: {
      entries: [
        { spawn: "rat", weight: "9 - depth" },
        { spawn: "goblin", weight: "min(depth, 4)" },
        { spawn: { shaman: 1, goblin: "1d3" }, weight: 2, when: "depth >= 3" },
        { spawn: "troll", weight: "depth - 5" },
      ],
    },
    rare: {
      entries: [
        { weight: 20 },
        { pool: "common", weight: 3 },
        { spawn: "dragon", weight: "1 + since.dragon", when: "depth >= 4" },
      ],
    },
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
