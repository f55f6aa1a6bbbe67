import type { RoomSize } from "../placement/types.js";
import type { None, SpawnTable } from "../table/types.js";
import { defineTable } from "./load.js";

type ClassicStats = Record<
  "fly" | "spider" | "shooter" | "phantom",
  Record<"health" | "size" | "speed" | "damage", number>
>;

/** Four to seven enemies of four equally likely types, with at most two living phantoms. */
export const classicTable: SpawnTable<ClassicStats, RoomSize, None, None> =
  /* @__PURE__ */ defineTable({
    room: { width: 1150, height: 600, margin: 100 },
    count: { min: 4, max: 7 },
    types: {
      fly: { stats: { health: 3, size: 30, speed: 2, damage: 1 } },
      spider: { stats: { health: 5, size: 35, speed: 1.5, damage: 1 } },
      shooter: { stats: { health: 4, size: 32, speed: 1, damage: 1 } },
      phantom: {
        cap: 2,
        replacements: ["fly", "spider", "shooter"],
        stats: { health: 6, size: 38, speed: 2.8, damage: 3 },
      },
    },
  });
