import { expect, it } from "vitest";
import { classicTable, loadTable, roomOdds, spawnRoom } from "../src/index.js";
import { readTable as readJson } from "../src/json.js";
import { readTable as readYaml } from "../src/yaml.js";
import { faultsOf } from "./helpers.js";

const rat = (entry) => ({ count: 1, types: { rat: entry } });
const pooled = (entry, pool, more) => ({
  draw: { main: 1 },
  types: { rat: {} },
  pools: { main: { entries: [entry], ...pool }, ...more },
});
const nested = (depth, times) =>
  Object.fromEntries(
    Array.from({ length: depth }, (_, level) => [
      `p${level}`,
      { entries: [level + 1 < depth ? { pool: { [`p${level + 1}`]: times } } : {}] },
    ]),
  );
const ENTRY = "pools.main.entries.0";

it.each([
  [rat({ weight: -1 }), "out_of_range at types.rat.weight"],
  [rat({ weight: 0 }), "zero_weights at types"],
  [rat({ wieght: 2 }), "unknown_field at types.rat.wieght"],
  [rat({ replacements: ["bat"] }), "unknown_type at types.rat.replacements.0"],
  [rat({ groups: ["ranged"] }), "unknown_group at types.rat.groups.0"],
  [rat({ pack: { min: 3, max: 2 } }), "min_above_max at types.rat.pack"],
  [rat({ stats: { dead: true } }), "reserved_stat at types.rat.stats.dead"],
  [rat({ stats: { health: "3" } }), "wrong_type at types.rat.stats.health"],
  [{ ...rat({}), count: { min: 7, max: 4 } }, "min_above_max at count"],
  [{ ...rat({}), count: 100_001 }, "out_of_range at count"],
  [{ ...rat({ cost: 100_000 }), count: 11 }, "limit_exceeded at types"],
  [{ ...rat({}), budget: 3 }, "count_and_budget at budget"],
  [{ ...rat({}), groups: { rat: {} } }, "duplicate_id at groups.rat"],
  [{ ...rat({}), placement: {} }, "missing_field at room"],
  [{ ...rat({}), room: { width: 9, height: 9, margin: 5 } }, "out_of_range at room.margin"],
  [{ budget: 3, types: { rat: { cost: 0 } } }, "free_enemy at types.rat.cost"],
  [{ types: { rat: {} } }, "missing_field at count"],
  [{ count: 1 }, "missing_field at types"],
  [{ extends: "cave" }, "unknown_table at extends"],
  [null, "wrong_type at "],
  [rat(null), "wrong_type at types.rat"],
  [rat({ weight: null }), "wrong_type at types.rat.weight"],
  [rat({ weight: "10 - depth" }), "unknown_name at types.rat.weight"],
  [rat({ weight: "1d6" }), "invalid_formula at types.rat.weight"],
  [rat({ pack: "2d100" }), "limit_exceeded at types.rat.pack"],
  [{ ...rat({}), count: "4-7" }, "invalid_formula at count"],
  [{ ...rat({}), count: "100d100 * 100" }, "limit_exceeded at count"],
  [{ ...rat({}), vars: { room: 1 } }, "invalid_value at vars.room"],
  [{ ...pooled({}), count: 2 }, "count_and_draw at draw"],
  [{ ...pooled({}), draw: undefined, count: 2 }, "missing_field at pool"],
  [{ ...pooled({}), draw: { mian: 1 } }, "unknown_pool at draw.mian"],
  [
    { ...pooled({ spawn: "rat" }), types: { rat: { weight: 5 } } },
    "unknown_field at types.rat.weight",
  ],
  [pooled({ spawn: "bat" }), `unknown_type at ${ENTRY}.spawn`],
  [pooled({ spawn: { bat: 2 } }), `unknown_type at ${ENTRY}.spawn.bat`],
  [pooled({ pool: "rare" }), `unknown_pool at ${ENTRY}.pool`],
  [pooled({ when: "since.bat > 1" }), `unknown_name at ${ENTRY}.when`],
  [pooled({ when: "chance(0.5)" }), `invalid_formula at ${ENTRY}.when`],
  [pooled({ pool: "main" }), `pool_cycle at ${ENTRY}.pool`],
  [
    pooled({}, {}, { a: { entries: [{ pool: "b" }] }, b: { entries: [{ pool: "a" }] } }),
    "pool_cycle at pools.b.entries.0.pool",
  ],
  [pooled({ weight: 1.5 }, { bag: true }), `wrong_type at ${ENTRY}.weight`],
  [pooled({ weight: "3 / 2" }, { bag: true }), `wrong_type at ${ENTRY}.weight`],
  [pooled({}, { entries: undefined }), "missing_field at pools.main.entries"],
  [pooled({ spawn: { rat: "d1000 + d1000 + d2" } }), `limit_exceeded at ${ENTRY}.spawn.rat`],
  [
    pooled(
      {},
      {
        entries: Array.from({ length: 11 }, (_, min) => ({
          spawn: { rat: { min, max: 100_000 } },
        })),
      },
    ),
    "limit_exceeded at pools.main.entries.10.spawn.rat",
  ],
  [pooled({ pool: "p0" }, {}, nested(200, 1)), "limit_exceeded at pools.p198.entries.0.pool"],
  [pooled({ chance: 0.5 }), "missing_field at pools.main.pick"],
  [pooled({ chance: 25 }, { pick: "each" }), `out_of_range at ${ENTRY}.chance`],
  [pooled({ chance: "50 / 2" }, { pick: "each" }), `out_of_range at ${ENTRY}.chance`],
  [pooled({ weight: 2 }, { pick: "first" }), `unknown_field at ${ENTRY}.weight`],
  [pooled({}, { pick: "each", bag: true }), "unknown_field at pools.main.bag"],
  [{ ...rat({}), vars: { depth: 1 }, count: { min: 2, max: "depth" } }, "min_above_max at count"],
  [pooled({ set: { owed: true } }), `unknown_var at ${ENTRY}.set.owed`],
  [{ ...pooled({ set: { depth: true } }), vars: { depth: 1 } }, `wrong_type at ${ENTRY}.set.depth`],
  [
    { ...rat({}), vars: { area: "cave" }, nextRoom: { area: "sea" } },
    "wrong_type at nextRoom.area",
  ],
  [pooled({ pool: "p0" }, {}, nested(4, 100)), "limit_exceeded at pools.p0.entries.0"],
])("refuses %j", (definition, fault) => {
  expect(faultsOf(() => loadTable(definition))).toEqual([fault]);
});

it("reports all of a file's problems with their lines", () => {
  const text = "count: 4\ntypes:\n  fly: { weight: -1 }\n  phantom:\n    replacements: [fyl]\n";
  expect(() => readYaml(text)).toThrow(
    "line 3, types.fly.weight: Expected at least 0, found -1.\n" +
      'line 5, types.phantom.replacements[0]: Unknown type "fyl". Did you mean "fly"?',
  );
});

it("finds a base by name, as text or as a table, and names it in its problems", () => {
  const bases = { cave: "extends: classic\ncount: 9", classic: classicTable, bad: "count: -1" };
  const read = (text) => readYaml(text, { resolve: (name) => bases[name] });
  expect(read("extends: cave")).toEqual({ ...classicTable, count: { min: 9, max: 9 } });
  expect(() => read("extends: bad")).toThrow('line 1, extends: In "bad", line 1, count: Expected');
});

it("refuses a cycle of extends, by name or by reference", () => {
  const bases = { a: { extends: "b" }, b: { extends: "a" } };
  const loop = { count: 1 };
  loop.extends = loop;
  expect(faultsOf(() => loadTable(bases.a, { resolve: (name) => bases[name] }))).toEqual([
    "extends_cycle at extends",
  ]);
  expect(faultsOf(() => loadTable(loop))).toEqual(["extends_cycle at extends"]);
});

it("serializes as a definition, and cannot be changed behind its rules", () => {
  const copy = readJson(JSON.stringify(classicTable));
  expect(spawnRoom(copy, { seed: 1 })).toEqual(spawnRoom(classicTable, { seed: 1 }));
  expect(() => Object.assign(copy.types.phantom, { cap: 9 })).toThrow(TypeError);
  expect(spawnRoom({ ...copy, count: 9 }, { seed: 1 }).room.enemies).toHaveLength(9);
});

it("works as a structured clone, as a worker gets it", () => {
  const clone = structuredClone(classicTable);
  expect(spawnRoom(clone, { seed: 1 })).toEqual(spawnRoom(classicTable, { seed: 1 }));
  expect(roomOdds(clone)).toEqual(roomOdds(classicTable));
  clone.types.phantom.cap = -1;
  expect(faultsOf(() => roomOdds(clone))).toEqual(["out_of_range at types.phantom.cap"]);
});

it("refuses more than 100,000 entries", () => {
  const entries = Array(100_001).fill({});
  expect(faultsOf(() => loadTable(pooled({}, { entries })))).toEqual(["limit_exceeded at pools"]);
});
