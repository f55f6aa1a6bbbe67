import { expect, it } from "vitest";
import {
  classicTable,
  defineTable,
  loadTable,
  restoreRoom,
  roomOdds,
  spawnEnemies,
} from "../src/index.js";
import { faultsOf, faultTable, typesIn } from "./helpers.js";

const classic = (changes) => loadTable({ extends: classicTable, ...changes });

it("keeps the cap and the stats of a type whose weight is raised", () => {
  const table = faultTable("more-phantoms");
  expect(table.types.phantom).toEqual({ ...classicTable.types.phantom, weight: 5 });
  expect(roomOdds(table).types.phantom.distribution).toHaveLength(3);
});

it("removes a field or a stat with null, and keeps any other null stat", () => {
  const phantom = { cap: null, stats: { health: 9, speed: null, owner: null } };
  const { types } = classic({ types: { bat: {}, phantom } });
  expect(Object.keys(types)).toEqual(["fly", "spider", "shooter", "phantom", "bat"]);
  expect(types.phantom).not.toHaveProperty("cap");
  expect(types.phantom.stats).toEqual({ health: 9, size: 38, damage: 3, owner: null });
});

it("replaces a count with a budget, and merges placement by field", () => {
  const keepOut = [{ x: 0, y: 0, radius: 9 }];
  const base = classic({ placement: { keepOut, attempts: 5 } });
  const table = loadTable({ extends: base, budget: 9, placement: { spacing: 3, attempts: null } });
  expect(table).toMatchObject({ budget: { min: 9, max: 9 }, room: classicTable.room });
  expect([table.count, table.placement]).toEqual([undefined, { keepOut, spacing: 3 }]);
});

it("retires a type on every path", () => {
  const table = classic({ types: { spider: null } });
  expect(Object.keys(roomOdds(table).types)).toEqual(["fly", "shooter", "phantom"]);
  const crowd = { enemies: Array(50).fill({ type: "phantom" }) };
  const restored = restoreRoom(crowd, table, { seed: 1 }).room;
  const { room } = spawnEnemies(restored, table, { type: "phantom", count: 50 });
  expect(new Set(typesIn(room))).toEqual(new Set(["phantom", "fly", "shooter"]));
});

it("takes what it removes out of the entries, draws and groups that it inherits", () => {
  const base = defineTable({
    draw: { main: 1, rare: 1 },
    groups: { evil: {} },
    types: { rat: { groups: ["evil"] }, orc: {} },
    pools: {
      main: { entries: [{ spawn: "orc" }, { spawn: { orc: 1, rat: 2 } }, { pool: "rare" }, {}] },
      rare: { entries: [{ spawn: "rat" }] },
    },
  });
  const removals = { types: { orc: null }, groups: { evil: null } };
  const table = loadTable({
    extends: base,
    ...removals,
    pools: { rare: null, main: { noRepeat: 1 } },
  });
  expect(table.pools).toEqual({ main: { entries: [{ spawn: { rat: 2 } }, {}], noRepeat: 1 } });
  expect([table.draw, table.types.rat.groups]).toEqual([{ main: 1 }, []]);
});

it("lets pools take over from inherited weights, and stays loadable", () => {
  const pools = { main: { entries: [{ spawn: "phantom" }] } };
  const table = loadTable({ extends: faultTable("more-phantoms"), draw: { main: 3 }, pools });
  expect(roomOdds(structuredClone(table)).count.mean).toBe(2);
});

it("refuses a null that removes nothing", () => {
  expect(faultsOf(() => classic({ types: { spiedr: null } }))).toEqual([
    "unknown_type at types.spiedr",
  ]);
});
