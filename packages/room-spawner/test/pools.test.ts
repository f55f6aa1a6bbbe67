import { expect, it } from "vitest";
import { defineTable, formatEvent, roomOdds, spawnEnemies, spawnRoom } from "../src/index.js";
import { faultsOf, faultTable, typesIn } from "./helpers.js";

const logOf = (table, options) =>
  spawnRoom(table, { seed: 1, ...options }).events.map((event) => formatEvent(event));
const possible = ({ distribution }) =>
  distribution.flatMap((chance, value) => (chance > 0 ? value : []));

it("never brings less than a pack, for want of places, of room under a cap, or as a replacement", () => {
  expect(possible(roomOdds(faultTable("wolves")).types.wolf)).toEqual([0, 3, 6]);
  const types = { rat: {}, boss: { cap: 1 }, wolf: { pack: 3, cap: 4 } };
  expect(possible(roomOdds(defineTable({ count: 9, types })).types.wolf)).toEqual([0, 3, 4]);
});

it("says which pool and entry gave each spawn, and why an entry was left out", () => {
  const band = { spawn: { goblin: 3, shaman: 1 }, when: "depth >= 3" };
  const table = defineTable({
    vars: { depth: 1 },
    draw: { outer: 2 },
    types: { rat: {}, goblin: {}, shaman: { cap: 1 } },
    pools: {
      outer: { entries: [{ pool: "inner" }] },
      inner: { entries: [{ spawn: "rat", weight: "3 - depth" }, band] },
    },
  });
  expect(logOf(table).slice(0, 2)).toEqual([
    "Goblin + shaman left out of inner - its condition fails.",
    "Spawned rat #0 (drawn, from inner[0]).",
  ]);
  expect(logOf(table, { vars: { depth: 3 } })).toEqual([
    "Rat left out of inner - its weight is 0 or less.",
    "Spawned goblin #0 (drawn, from inner[1]).",
    "Spawned goblin #1 (pack, from inner[1]).",
    "Spawned goblin #2 (pack, from inner[1]).",
    "Spawned shaman #3 (pack, from inner[1]).",
    "Goblin + shaman left out of inner - shaman limit leaves no room.",
    "Spawned 4 enemies in room (1 shamans, limit: 1)",
  ]);
});

it("cuts a roll to what fits, and keeps a place for the leader", () => {
  const table = defineTable({
    draw: { main: 1 },
    groups: { band: { cap: 3 } },
    types: { goblin: { groups: ["band"] }, shaman: { groups: ["band"] } },
    pools: { main: { entries: [{ spawn: { goblin: "1d100", shaman: 1 } }] } },
  });
  const { types, caps } = roomOdds(table);
  expect(types.goblin.distribution).toEqual(
    [0, 0.01, 0.99].map((each) => expect.closeTo(each, 12)),
  );
  expect([types.shaman.mean, caps.band.chance]).toEqual([1, expect.closeTo(0.98, 12)]);
  expect(logOf(table)[2]).toMatch(/^Goblin cut from \d+ to 2 in main\[0\] - band limit reached/);
});

it("spends a count or a budget on a pool", () => {
  const types = { rat: {}, ogre: { cost: 3, cap: 1 } };
  const pools = {
    main: { entries: [{ pool: "big" }, { spawn: { rat: 2 } }] },
    big: { entries: [{ spawn: "ogre" }] },
  };
  const counted = roomOdds(defineTable({ count: 5, pool: "main", types, pools }));
  expect([counted.count.mean, counted.types.ogre.mean]).toEqual([5, 1]);
  const paid = roomOdds(defineTable({ budget: 4, pool: "main", types, pools }));
  expect(paid.cost.distribution).toEqual([0, 0, 0, 0.5, 0.5]);
  expect(paid.shortChance).toBe(0);
});

it("gives an entry for nothing one place of a count", () => {
  const pools = { main: { entries: [{}, { spawn: "rat" }] } };
  const { count, shortChance } = roomOdds(
    defineTable({ count: 2, pool: "main", types: { rat: {} }, pools }),
  );
  expect([count.distribution, shortChance]).toEqual([[0.25, 0.5, 0.25], 0]);
});

it("reads vars in a table with no pools, and holds a guarantee to its condition", () => {
  const table = defineTable({
    vars: { depth: 1, biome: "cave" },
    budget: "depth / 2",
    types: {
      rat: { when: "biome == 'cave'" },
      boss: { weight: 0, guaranteed: 1, when: "depth == 5" },
    },
  });
  const roomAt = (vars) => typesIn(spawnRoom(table, { seed: 1, vars }).room);
  expect([roomAt({ depth: 4 }), roomAt({ depth: 5 })]).toEqual([
    ["rat", "rat"],
    ["boss", "rat"],
  ]);
  expect(logOf(table, { vars: { depth: 2, biome: "sea" } }).slice(0, 2)).toEqual([
    "Rat left out of the draw - its condition fails.",
    "Room ends 1 short - no entry is left to draw.",
  ]);
});

it.each([
  [{ depth: 0 }, "not_finite at pools.main.entries.0.weight"],
  [{ depth: 1e-13 }, "limit_exceeded at pools.main.entries.0.weight"],
  [{ depth: 1e6 }, "limit_exceeded at pools.main.entries.0.spawn.rat"],
  [{ depth: 1000 }, "limit_exceeded at draw"],
  [{ dept: 2 }, "unknown_var at vars.dept"],
  [{ depth: "2" }, "wrong_type at vars.depth"],
  [{ depth: Number.NaN }, "wrong_type at vars.depth"],
])("refuses the vars %j, in play and in the odds", (vars, fault) => {
  const table = defineTable({
    vars: { depth: 1 },
    draw: { main: "min(depth + 1, 1000)" },
    types: { rat: {} },
    pools: { main: { entries: [{ spawn: { rat: "depth" }, weight: "1 / depth" }] } },
  });
  expect(faultsOf(() => spawnRoom(table, { seed: 1, vars }))).toEqual([fault]);
  expect(faultsOf(() => roomOdds(table, { vars }))).toEqual([fault]);
});

it("summons from a pool, and never replaces with a type that no list names", () => {
  const pools = { main: { entries: [{ spawn: { imp: 2 } }] } };
  const table = defineTable({ draw: { main: 0 }, types: { imp: { cap: 5 }, boss: {} }, pools });
  const summon = (options) => spawnEnemies({ enemies: [] }, table, { seed: 1, ...options }).room;
  expect(typesIn(summon({ pool: "main", count: 9 }))).toEqual(Array(4).fill("imp"));
  expect(typesIn(summon({ type: "imp", count: 9 }))).toEqual(Array(5).fill("imp"));
  expect(faultsOf(() => summon({}))).toEqual(["missing_field at type"]);
});
