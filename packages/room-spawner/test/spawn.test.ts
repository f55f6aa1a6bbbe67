import { describe, expect, it } from "vitest";
import {
  capStatus,
  classicTable,
  createRng,
  defineTable,
  explainSpawn,
  formatCapStatus,
  formatEvent,
  spawnEnemies,
  spawnRoom,
} from "../src/index.js";
import { faultsOf, ofKind, typesIn } from "./helpers.js";

describe("a new room", () => {
  it("draws the count, then for each enemy x, y, the type and any replacement", () => {
    const names = ["fly", "spider", "shooter", "phantom"];
    for (let seed = 0; seed < 200; seed++) {
      const rng = createRng(seed);
      let phantoms = 0;
      const expected = Array.from({ length: 4 + Math.floor(rng() * 4) }, () => {
        const [x, y] = [100 + rng() * 950, 100 + rng() * 400];
        let type = names[Math.floor(rng() * 4)];
        if (type === "phantom" && ++phantoms > 2) type = names[Math.floor(rng() * 3)];
        const { stats } = classicTable.types[type];
        return { type, x, y, dead: false, maxHealth: stats.health, ...stats };
      });
      const { room } = spawnRoom(classicTable, { seed });
      expect(room.enemies).toEqual(expected);
      expect(room.spawner.rng).toEqual(rng.state());
    }
  });

  it("depends on the seed and the id alone", () => {
    const visit = (id, seed = 7) => spawnRoom(classicTable, { seed, id }).room;
    const [hall, cellar] = [visit("hall"), visit("cellar")];
    expect([visit("cellar"), visit("hall", "7")]).toEqual([cellar, hall]);
    expect(cellar).not.toEqual(hall);
  });

  it("gives no position without a room size, and no health without the stat", () => {
    const { room } = spawnRoom(defineTable({ count: 1, types: { rat: {} } }), { seed: 1 });
    expect(room.enemies).toStrictEqual([{ type: "rat", dead: false }]);
  });

  it("gives each enemy its own copy of nested stats, and shares functions", () => {
    const think = () => "flee";
    const table = defineTable({ count: 2, types: { rat: { stats: { loot: ["tail"], think } } } });
    const [first, second] = spawnRoom(table, { seed: 1 }).room.enemies;
    first.loot.push("cheese");
    expect(second).toMatchObject({ loot: ["tail"], think });
  });

  it("starts with guarantees, and draws no pack that the count cannot hold", () => {
    const types = { wolf: { pack: 3 }, boss: { weight: 0, guaranteed: 1 } };
    const { events } = spawnRoom(defineTable({ count: 6, types }), { seed: 1 });
    expect(
      ofKind(events, "spawned").map(({ index, type, reason }) => `${index} ${type} ${reason}`),
    ).toEqual(["0 boss guaranteed", "1 wolf drawn", "2 wolf pack", "3 wolf pack"]);
  });

  it("spends a budget, and reports what is left", () => {
    const { room, events } = spawnRoom(defineTable({ budget: 7, types: { ogre: { cost: 3 } } }), {
      seed: 1,
    });
    expect(typesIn(room)).toEqual(["ogre", "ogre"]);
    expect(events).toContainEqual({ kind: "ended_short", reason: "nothing_affordable", left: 1 });
  });

  it("ends short when the caps leave nothing", () => {
    const { events } = spawnRoom(defineTable({ count: 5, types: { fly: { cap: 1 } } }), {
      seed: 1,
    });
    expect(events.map((event) => formatEvent(event))).toEqual([
      "Spawned fly #0 (drawn).",
      "Fly spawn blocked - limit reached. Nothing replaces it.",
      "Room ends 4 short - the caps leave nothing to spawn.",
      "Spawned 1 enemies in room (1 flies, limit: 1)",
    ]);
  });

  it("is not shrunk while any replacement exists", () => {
    const types = {
      a: { cap: 1, replacements: [] },
      b: { cap: 1, replacements: ["c"] },
      c: { weight: 0 },
    };
    const table = defineTable({ count: 4, types });
    for (let seed = 0; seed < 30; seed++) {
      expect(spawnRoom(table, { seed }).room.enemies).toHaveLength(4);
    }
  });
});

describe("a spawn in mid-fight", () => {
  const five = spawnEnemies({ enemies: [] }, classicTable, { type: "phantom", count: 5, seed: 1 });

  it("lets in two of five phantoms, and replaces the rest", () => {
    expect(typesIn(five.room).map((type) => type === "phantom")).toEqual([
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(formatEvent(ofKind(five.events, "blocked")[0], { debug: true })).toBe(
      `DEBUG: Phantom 3 blocked - limit reached. Spawning ${five.room.enemies[2].type} instead.`,
    );
    expect(capStatus(five.room, classicTable).map(formatCapStatus)).toEqual(["2 of 2"]);
  });

  it("takes the place that a kill frees", () => {
    const room = structuredClone(five.room);
    expect(explainSpawn(room, classicTable, { type: "phantom" }).allowed).toBe(false);
    room.enemies[0].dead = true;
    expect(explainSpawn(room, classicTable, { type: "phantom" })).toEqual({
      allowed: true,
      caps: [{ kind: "type", name: "phantom", living: 1, limit: 2 }],
    });
    const next = spawnEnemies(room, classicTable, { type: "phantom", at: { x: 5, y: 6 } });
    expect(next.events).toEqual([
      { kind: "spawned", index: 5, type: "phantom", reason: "summoned" },
    ]);
    expect(next.room.enemies[5]).toMatchObject({ x: 5, y: 6 });
    expect(room.enemies).toHaveLength(5);
  });

  it("continues the room's generator", () => {
    const summon = (room, count) => spawnEnemies(room, classicTable, { count }).room;
    expect(summon(summon(five.room, 2), 3)).toEqual(summon(five.room, 5));
  });

  it("spawns nothing for a blocked type whose list is empty", () => {
    const table = defineTable({ count: 0, types: { imp: { cap: 1, replacements: [] }, rat: {} } });
    const { room } = spawnEnemies({ enemies: [] }, table, { type: "imp", count: 3, seed: 1 });
    expect(typesIn(room)).toEqual(["imp"]);
  });

  it("counts and makes the game's own entities", () => {
    const entities = {
      typeOf: ({ kind }) => kind,
      isAlive: ({ hp }) => hp > 0,
      create: ({ type, health }) => ({ kind: type, hp: health }),
    };
    const enemies = [
      { kind: "phantom", hp: 0 },
      { kind: "phantom", hp: 1 },
    ];
    const options = { type: "phantom", count: 2, seed: 1, entities };
    const { room } = spawnEnemies({ enemies }, classicTable, options);
    expect(room.enemies[2]).toEqual({ kind: "phantom", hp: 6 });
    expect(capStatus(room, classicTable, { entities })[0].living).toBe(2);
  });

  it.each([
    [{ type: "phantm" }, "unknown_type at type"],
    [{ count: 1e9 }, "out_of_range at count"],
    [{ cuont: 2 }, "unknown_field at cuont"],
    [{ at: { x: 1 } }, "missing_field at at.y"],
    [{ entities: { typeOf: () => "fly" } }, "missing_field at entities.create"],
  ])("refuses %j", (options, fault) => {
    expect(faultsOf(() => spawnEnemies(five.room, classicTable, options))).toEqual([fault]);
  });
});

it("logs a classic room in the expected words", () => {
  const lines = Array.from({ length: 100 }, (_, seed) => spawnRoom(classicTable, { seed }).events)
    .flat()
    .map((event) => formatEvent(event));
  expect(lines).toContain("Spawned 6 enemies in room (2 phantoms, limit: 2)");
  expect(lines).toContain("Phantom spawn blocked - limit reached. Spawning fly instead.");
});

it("keeps a log line on one line, with no escape sequence", () => {
  const line = formatEvent({ kind: "unknown_type", index: 0, type: "a\n\u001b[2J" });
  expect(line).toBe('Enemy #0 kept - its type "a \ufffd[2J" is not in the table.');
});
