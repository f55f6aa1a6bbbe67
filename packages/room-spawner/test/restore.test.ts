import { expect, it } from "vitest";
import {
  classicTable,
  defineTable,
  loadRoom,
  restoreRoom,
  spawnEnemies,
  spawnRoom,
} from "../src/index.js";
import { faultsOf, fixture, typesIn } from "./helpers.js";

const roomOf = (...types) => ({ enemies: types.map((type) => ({ type })) });

it("converts the phantoms past the cap in an old save, and keeps all else", () => {
  const saved = loadRoom(JSON.parse(fixture("old-room.json")));
  const { room, events } = restoreRoom(saved, classicTable, { seed: 1 });
  expect(room.enemies.slice(0, 4)).toEqual(saved.enemies.slice(0, 4));
  expect(room.enemies.slice(4)).toEqual([
    {
      type: "spider",
      x: 620,
      y: 330,
      health: 6,
      maxHealth: 6,
      dead: false,
      canAttack: false,
      size: 35,
      speed: 1.5,
      damage: 1,
    },
    {
      type: "shooter",
      x: 210,
      y: 420,
      health: 5,
      maxHealth: 5,
      dead: false,
      size: 32,
      speed: 1,
      damage: 1,
    },
  ]);
  expect(room.powerUps).toEqual(saved.powerUps);
  expect(events).toMatchObject([
    { kind: "converted", index: 4, from: "phantom", type: "spider", cap: { living: 2, limit: 2 } },
    { kind: "converted", index: 5, from: "phantom", type: "shooter" },
  ]);
  expect(saved).toEqual(JSON.parse(fixture("old-room.json")));
  expect(restoreRoom(room, classicTable, { seed: 2 })).toEqual({ room, events: [] });
});

it("keeps those who fit before it converts anyone, and reports who has no replacement", () => {
  const table = defineTable({ count: 1, types: { a: { cap: 1 }, b: { cap: 1 } } });
  const { room, events } = restoreRoom(roomOf("a", "a", "b"), table, { seed: 1 });
  expect(typesIn(room)).toEqual(["a", "a", "b"]);
  expect(events).toMatchObject([{ kind: "over_cap", index: 1, type: "a" }]);
});

it("drops the stats of the old type, and keeps a wounded enemy wounded", () => {
  const types = {
    ghost: { cap: 0, stats: { health: 2, flies: true } },
    ogre: { stats: { health: 9 } },
  };
  const enemies = [{ type: "ghost", health: 1, maxHealth: 2, flies: true, name: "Bo" }];
  const { room } = restoreRoom({ enemies }, defineTable({ count: 1, types }), { seed: 1 });
  expect(room.enemies).toStrictEqual([{ type: "ogre", health: 1, maxHealth: 9, name: "Bo" }]);
});

it("keeps and reports a type that has left the table", () => {
  const { room, events } = restoreRoom(roomOf("fly", "toString"), classicTable, { seed: 1 });
  expect(typesIn(room)).toEqual(["fly", "toString"]);
  expect(events).toEqual([{ kind: "unknown_type", index: 1, type: "toString", suggestion: null }]);
});

it("suggests the type that a stranger misspells, since no cap counts it", () => {
  const { events } = restoreRoom(roomOf("Phantom"), classicTable, { seed: 1 });
  expect(events).toMatchObject([{ kind: "unknown_type", suggestion: "phantom" }]);
});

it("converts the game's own entities", () => {
  const entities = {
    typeOf: ({ kind }) => kind,
    isAlive: ({ hp }) => hp > 0,
    convert: (entity, { type }) => ({ ...entity, kind: type }),
  };
  const enemies = [0, 1, 2, 3].map((hp) => ({ kind: "phantom", hp }));
  const { room } = restoreRoom({ enemies }, classicTable, { seed: 1, entities });
  expect(room.enemies).toEqual([...enemies.slice(0, 3), { kind: "spider", hp: 3 }]);
  expect(faultsOf(() => restoreRoom({ enemies }, classicTable, { seed: 1 }))).toEqual([
    "wrong_type at enemies.0.type",
  ]);
});

it("keeps the classes of the game's room and enemies", () => {
  class Monster {
    type = "phantom";
    health = 2;
    get dead() {
      return this.health <= 0;
    }
  }
  class Lair {
    enemies = [new Monster(), new Monster(), new Monster()];
  }
  const { room } = restoreRoom(new Lair(), classicTable, { seed: 1 });
  room.enemies[2].health = 0;
  expect([room.enemies[2].type, room.enemies[2].dead]).toEqual(["spider", true]);
  expect(spawnEnemies(room, classicTable).room).toBeInstanceOf(Lair);
});

it.each([
  [{ isDead: true }, "missing_field"],
  [{ alive: false }, "missing_field"],
  [{ dead: "false" }, "wrong_type"],
  [{ dead: () => false }, "wrong_type"],
])("does not guess at the life of %j", (life, code) => {
  const enemies = [{ type: "phantom", ...life }];
  expect(faultsOf(() => restoreRoom({ enemies }, classicTable, { seed: 1 }))).toEqual([
    `${code} at enemies.0.dead`,
  ]);
});

it.each([
  [restoreRoom, { convert() {} }, "convert"],
  [restoreRoom, { convert: (entity) => entity }, "convert"],
  [spawnEnemies, { create() {} }, "create"],
  [spawnEnemies, { isAlive: ({ hp }) => hp > 0 }, "create"],
])("%#: refuses a new entity that the caps would not count", (step, entities, maker) => {
  const room = roomOf("phantom", "phantom", "phantom");
  expect(faultsOf(() => step(room, classicTable, { seed: 1, entities }))).toEqual([
    `wrong_type at entities.${maker}`,
  ]);
});

it("keeps the game's own format, version and rng, and what later releases add", () => {
  const { room } = spawnRoom(classicTable, { seed: 1 });
  const own = { format: "save", version: 7, rng: 42 };
  const saved = { ...room, ...own, spawner: { ...room.spawner, later: true } };
  const next = spawnEnemies(restoreRoom(loadRoom(saved), classicTable).room, classicTable).room;
  expect(next).toMatchObject({ ...own, spawner: { later: true } });
});

it.each([
  [[], "wrong_type at "],
  [{ monsters: [] }, "missing_field at enemies"],
  [{ enemies: [{ type: "fly", dead: "no" }] }, "wrong_type at enemies.0.dead"],
  [{ enemies: [{ type: "fly", Dead: true }] }, "unknown_field at enemies.0.Dead"],
  [
    { enemies: [], spawner: { format: "oddsmith/room", version: 2 } },
    "newer_version at spawner.version",
  ],
  [
    { enemies: [], spawner: { format: "oddsmith/room", version: 1, rng: [0, 0, 0, 0] } },
    "invalid_rng_state at spawner.rng",
  ],
])("refuses the save %j", (save, fault) => {
  expect(faultsOf(() => loadRoom(save))).toEqual([fault]);
});

it("needs a seed for a room with no generator, even if nothing would be drawn", () => {
  expect(faultsOf(() => restoreRoom(roomOf("fly"), classicTable))).toEqual([
    "missing_field at seed",
  ]);
});
