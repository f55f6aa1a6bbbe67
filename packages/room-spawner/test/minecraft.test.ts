import { describe, expect, it } from "vitest";
import { classicTable, roomOdds } from "../src/index.js";
import { importTable, isLootTable, readTable } from "../src/minecraft.js";

const item = (name, more) => ({ type: "minecraft:item", name: `minecraft:${name}`, ...more });
const pool = (entries, more) => ({ rolls: 1, entries, ...more });
const only = (entry) => ({ pools: [pool([entry])] });
const when = (condition, more) => ({
  conditions: [{ condition: `minecraft:${condition}`, ...more }],
});
const call = (name, more) => ({ function: `minecraft:${name}`, ...more });
const setCount = (count, more) => call("set_count", { count, ...more });
const half = when("random_chance", { chance: 0.5 });
const near = (values) => values.map((value) => expect.closeTo(value, 12));

function open(table, files = {}) {
  const readFile = (path) => files[path] && JSON.stringify(files[path]);
  return readTable(JSON.stringify(table, null, 1), { readFile });
}

function expectMeans(table, vars, means) {
  const { types, method } = roomOdds(table, { vars });
  const found = Object.entries(types).filter(([, { mean }]) => mean > 0);
  expect(method).toBe("exact");
  expect(Object.fromEntries(found.map(([name, { mean }]) => [name, mean]))).toEqual(
    Object.fromEntries(
      Object.entries(means).map(([name, mean]) => [name, expect.closeTo(mean, 12)]),
    ),
  );
}

it("rolls pools, with weights and bonus rolls that follow luck", () => {
  const entries = [
    item("coal", { weight: 3, quality: -1 }),
    item("gem"),
    { type: "empty", weight: 4 },
  ];
  const table = open({ pools: [pool(entries, { rolls: { min: 1, max: 3 }, bonus_rolls: 0.5 })] });
  expect(table.vars).toEqual({ looting: 0, fortune: 0, luck: 0, killed_by_player: true });
  expectMeans(table, {}, { coal: 0.75, gem: 0.25 });
  expectMeans(table, { luck: 3 }, { gem: 0.6 });
  const ranged = open({
    pools: [pool([item("gem")], { rolls: 4, bonus_rolls: { min: 0, max: 1.5 } })],
  });
  expectMeans(ranged, { luck: 2 }, { gem: 5 });
  expectMeans(ranged, { luck: -2 }, { gem: 2 });
});

describe("a count", () => {
  const upToOne = { type: "minecraft:uniform", min: 0, max: 1 };
  const bonus = (formula, parameters) =>
    call("apply_bonus", { enchantment: "minecraft:fortune", formula, parameters });

  it.each([
    [[setCount({ min: -1, max: 1 })], {}, [2 / 3, 1 / 3]],
    [[setCount({ type: "binomial", n: 2, p: 0.25 })], {}, [9 / 16, 6 / 16, 1 / 16]],
    [[setCount(2, half), setCount(-1, { add: true })], {}, [0.5, 0.5]],
    [[call("looting_enchant", { count: upToOne })], {}, [0, 1]],
    [[call("looting_enchant", { count: upToOne })], { looting: 2 }, [0, 0.25, 0.5, 0.25]],
    [
      [call("enchanted_count_increase", { enchantment: "looting", count: upToOne, limit: 2 })],
      { looting: 2 },
      [0, 0.25, 0.75],
    ],
    [
      [call("looting_enchant", { count: { min: 0.25, max: 1.25 } })],
      { looting: 1 },
      [0, 0.25, 0.75],
    ],
    [[bonus("ore_drops")], { fortune: 2 }, [0, 0.5, 0.25, 0.25]],
    [
      [
        bonus("uniform_bonus_count", { bonusMultiplier: 2 }),
        call("limit_count", { limit: { max: 2 } }),
      ],
      { fortune: 1 },
      [0, 1 / 3, 2 / 3],
    ],
    [
      [bonus("binomial_with_bonus_count", { extra: 1, probability: 0.5 })],
      { fortune: 1 },
      [0, 0.25, 0.5, 0.25],
    ],
    [[setCount(2), call("explosion_decay")], { explosion_radius: 4 }, [9 / 16, 6 / 16, 1 / 16]],
    [
      [call("enchant_randomly"), call("sequence", { functions: [setCount(2)], ...half })],
      {},
      [0, 0.5, 0.5],
    ],
  ])("follows functions %#", (functions, vars, distribution) => {
    const { types } = roomOdds(open(only(item("gem", { functions }))), { vars });
    expect(types.gem.distribution).toEqual(near(distribution));
  });
});

describe("a condition", () => {
  const levels = { min: 1 };
  const enchanted_chance = { type: "linear", base: 0.3, per_level_above_first: 0.1 };
  const growing = { enchantment: "looting", unenchanted_chance: 0.1, enchanted_chance };
  const killed = when("killed_by_player").conditions;

  it.each([
    [when("killed_by_player"), { killed_by_player: false }, [1, 0]],
    [
      when("random_chance_with_looting", { chance: 0.1, looting_multiplier: 0.2 }),
      { looting: 2 },
      [0.1, 0.5],
    ],
    [when("random_chance_with_enchanted_bonus", growing), { looting: 3 }, [0.1, 0.5]],
    [
      when("table_bonus", { enchantment: "fortune", chances: [0.1, 0.2] }),
      { fortune: 5 },
      [0.1, 0.2],
    ],
    [when("survives_explosion"), { explosion_radius: 4 }, [1, 0.25]],
    [
      when("any_of", { terms: [...half.conditions, ...killed] }),
      { killed_by_player: false },
      [1, 0.5],
    ],
    [
      when("inverted", { term: { condition: "all_of", terms: [...half.conditions, ...killed] } }),
      { killed_by_player: false },
      [0.5, 1],
    ],
    [
      when("match_tool", {
        predicate: { enchantments: [{ enchantment: "minecraft:silk_touch", levels }] },
      }),
      { silk_touch: 1 },
      [0, 1],
    ],
    [
      when("match_tool", {
        predicate: {
          predicates: {
            "minecraft:enchantments": [{ enchantments: "minecraft:silk_touch", levels }],
          },
        },
      }),
      { silk_touch: 1 },
      [0, 1],
    ],
    [
      when("match_tool", { predicate: { items: ["minecraft:shears"] } }),
      { tool: "shears" },
      [0, 1],
    ],
    [when("match_tool", { predicate: { items: "#minecraft:hoes" } }), { tool_hoes: true }, [0, 1]],
    [
      when("block_state_property", { block: "wheat", properties: { age: "7" } }),
      { age: 3 },
      [1, 0],
    ],
    [
      when("entity_properties", { entity: "killer", predicate: { nbt: "{a:'b'}" } }),
      { attacker_nbt_matches: true },
      [0, 1],
    ],
    [
      when("entity_scores", { entity: "this", scores: { kills: { min: 5 } } }),
      { score_kills: 5 },
      [0, 1],
    ],
    [when("weather_check", { raining: false }), { raining: true }, [1, 0]],
    [when("time_check", { value: { min: 13000 }, period: 24000 }), { time: 38000 }, [0, 1]],
  ])("becomes a chance or a var %#", (conditions, vars, means) => {
    for (const table of [
      only(item("gem", conditions)),
      { pools: [pool([item("gem")], conditions)] },
    ]) {
      const meanAt = (given) => roomOdds(open(table), { vars: given }).types.gem.mean;
      expect([meanAt({}), meanAt(vars)]).toEqual(near(means));
    }
  });
});

describe("an entry with children", () => {
  const byPlayer = when("killed_by_player");
  const parent = (type, children, more) => ({ type, children, ...more });
  const beside = (entry) => open({ pools: [pool([entry, item("rock")])] });

  it("gives the first alternative that passes, past a nested one that fails", () => {
    const nested = parent("alternatives", [item("a", byPlayer)], half);
    const table = open(only(parent("alternatives", [nested, item("b", half), item("c")])));
    expectMeans(table, {}, { a: 0.5, b: 0.25, c: 0.25 });
    expectMeans(table, { killed_by_player: false }, { b: 0.5, c: 0.5 });
  });

  it("stands in a roll with the weight of the child that passes", () => {
    const table = beside(
      parent("alternatives", [item("a", { weight: 3, ...byPlayer }), item("b", half)]),
    );
    expectMeans(table, {}, { a: 0.75, rock: 0.25 });
    expectMeans(table, { killed_by_player: false }, { b: 0.25, rock: 0.75 });
    expectMeans(
      beside(parent("alternatives", [item("a", half), item("b")])),
      {},
      { a: 0.25, b: 0.25, rock: 0.5 },
    );
  });

  it("puts all of a group in the roll, and a sequence up to the child that fails", () => {
    const children = [item("a"), item("b", byPlayer), item("c")];
    const vars = { killed_by_player: false };
    expectMeans(beside(parent("group", children)), vars, { a: 1 / 3, c: 1 / 3, rock: 1 / 3 });
    expectMeans(beside(parent("sequence", children)), vars, { a: 0.5, rock: 0.5 });
    expectMeans(open(only(parent("group", children, half))), vars, { a: 0.25, c: 0.25 });
  });
});

it.each([
  ["s", "name"],
  ["", "value"],
])("follows references in folders that end in %j", (s, field) => {
  const files = {
    [`pond/loot_table${s}/fish.json`]: {
      pools: [pool([item("cod"), { type: "tag", name: "pond:junk", expand: true }])],
    },
    [`pond/tags/item${s}/junk.json`]: {
      values: ["minecraft:stick", "#pond:more", { id: "#pond:gone", required: false }],
    },
    [`pond/tags/item${s}/more.json`]: { values: ["stick", "pond:boot"] },
    [`pond/predicate${s}/hot.json`]: when("entity_properties", {
      entity: "this",
      predicate: { flags: { is_on_fire: true } },
    }).conditions,
    [`pond/item_modifier${s}/triple.json`]: [setCount(3)],
  };
  const functions = [
    call("furnace_smelt", when("reference", { name: "pond:hot" })),
    call("reference", { name: "pond:triple" }),
  ];
  const table = open(only({ type: "loot_table", [field]: "pond:fish", functions }), files);
  expectMeans(table, {}, { cod: 1, stick: 1, "pond:boot": 1 });
  expectMeans(
    table,
    { is_on_fire: true },
    { cooked_cod: 1, smelted_stick: 1, "smelted_pond:boot": 1 },
  );
  expectMeans(
    open(only({ type: "tag", name: "pond:junk", expand: false }), files),
    {},
    { stick: 1, "pond:boot": 1 },
  );
});

it("opens a table with no pools, and one within another", () => {
  expect(roomOdds(open({ type: "minecraft:block" })).count.mean).toBe(0);
  expectMeans(open(only({ type: "loot_table", value: only(item("gem")) })), {}, { gem: 1 });
});

it("writes a definition that a person can edit", () => {
  const table = {
    pools: [
      pool(
        [item("bone", { weight: 2, functions: [setCount({ min: 1, max: 3 })] })],
        when("killed_by_player"),
      ),
    ],
  };
  expect(importTable(JSON.stringify(table))).toMatchObject({
    draw: { pool_1: "killed_by_player ? 1 : 0" },
    pools: { pool_1: { entries: [{ spawn: { bone: { min: 1, max: 3 } }, weight: 2 }] } },
  });
  expect([table, classicTable].map((each) => isLootTable(JSON.stringify(each)))).toEqual([
    true,
    false,
  ]);
});

it.each([
  [
    item("a", { functions: [{ function: "mod:double" }] }),
    /line 10, pools\[0\].entries\[0\].functions\[0\]: .* the function "mod:double"/,
  ],
  [item("a", { conditions: [{ condition: "mod:moon" }] }), /the condition "mod:moon"/],
  [item("a", { functions: [setCount({ type: "storage" })] }), /a number of the type "storage"/],
  [item("a", { modifier: setCount(2) }), /the field "modifier"/],
  [item("a", { functions: Array(40).fill(call("explosion_decay", half)) }), /Too many functions/],
  [{ type: "dynamic", name: "sherds" }, /an entry of the type "dynamic"/],
  [{ type: "sequence", children: [item("a", half), item("b")] }, /a chance that decides/],
  [{ type: "item" }, /name: Missing/],
  [{ type: "loot_table", name: "gone" }, /has no minecraft\/loot_table\/gone.json/],
  [{ type: "loot_table", name: "../../secret" }, /Expected an id/],
  [{ type: "loot_table", name: "loop" }, /loot_table\/loop.json, line \d+, .*referring to itself/],
])("refuses by name what it cannot translate %#", (entry, message) => {
  const files = { "minecraft/loot_table/loop.json": only({ type: "loot_table", name: "loop" }) };
  expect(() => open(only(entry), files)).toThrow(message);
});
