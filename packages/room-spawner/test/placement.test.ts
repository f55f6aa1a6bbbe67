import { expect, it } from "vitest";
import { classicTable, defineTable, spawnEnemies, spawnRoom } from "../src/index.js";
import { faultsOf, ofKind } from "./helpers.js";

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const tiles = [0, 1, 2].map((x) => ({ x, y: 0 }));

it("keeps spacing, the table's zones and the call's zones, on entry and in mid-fight", () => {
  const door = { x: 100, y: 300, radius: 200 };
  const table = defineTable({ extends: classicTable, placement: { spacing: 90, keepOut: [door] } });
  const placement = { keepOut: [{ x: 800, y: 0, width: 350, height: 600 }] };
  for (let seed = 0; seed < 50; seed++) {
    const { room } = spawnRoom(table, { seed, placement });
    const { enemies } = spawnEnemies(room, table, { count: 3, placement }).room;
    const gaps = enemies.flatMap((a, index) => enemies.slice(0, index).map((b) => distance(a, b)));
    expect(enemies.length).toBe(room.enemies.length + 3);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(90);
    expect(enemies.filter((enemy) => enemy.x >= 800 || distance(enemy, door) < 200)).toEqual([]);
  }
});

it("uses each tile once, reports the rest, and reuses the tile of the dead", () => {
  const table = defineTable({ extends: classicTable, count: 5, placement: { tiles } });
  const { room, events } = spawnRoom(table, { seed: 1 });
  expect(room.enemies.map(({ x }) => x).sort()).toEqual([0, 1, 2]);
  expect(ofKind(events, "unplaced").map(({ reason }) => reason)).toEqual([
    "no_free_tile",
    "no_free_tile",
  ]);
  room.enemies[1].dead = true;
  const added = spawnEnemies(room, table, { count: 2 }).room.enemies.slice(3);
  expect(added.map(({ x }) => x)).toEqual([room.enemies[1].x]);
});

it("leaves a tile that one type cannot use for another", () => {
  const types = { fish: { guaranteed: 2 }, bat: { guaranteed: 2 } };
  const table = defineTable({ count: 4, types, room: { width: 3, height: 1 } });
  const canPlace = ({ x }, type) => type === "bat" || x === 1;
  const { room } = spawnRoom(table, { seed: 1, placement: { tiles, canPlace } });
  expect(room.enemies.map(({ type, x }) => `${x} ${type}`).sort()).toEqual([
    "0 bat",
    "1 fish",
    "2 bat",
  ]);
});

it("gives up after its attempts, and does not count the unplaced as living", () => {
  const table = defineTable({
    extends: classicTable,
    count: 1,
    types: { phantom: { cap: 2, guaranteed: 1 } },
  });
  let asked = 0;
  const { events } = spawnRoom(table, {
    seed: 1,
    placement: { attempts: 7, canPlace: () => ++asked < 0 },
  });
  expect(asked).toBe(7);
  expect(events).toMatchObject([
    { kind: "unplaced", type: "phantom", reason: "out_of_attempts" },
    { kind: "filled", count: 0, caps: [{ living: 0 }] },
  ]);
});

it("refuses placement that is misspelled, or has no room size", () => {
  const sizeless = defineTable({ count: 1, types: { rat: {} } });
  const faults = (table, placement) => faultsOf(() => spawnRoom(table, { seed: 1, placement }));
  expect(faults(sizeless, { tiles })).toEqual(["missing_field at placement"]);
  expect(faults(classicTable, { spaceing: 1 })).toEqual(["unknown_field at spaceing"]);
  expect(faults(classicTable, { spacing: -1 })).toEqual(["out_of_range at placement.spacing"]);
});
