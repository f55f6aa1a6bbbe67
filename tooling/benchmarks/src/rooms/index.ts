import { equal } from "node:assert";
import {
  classicTable,
  loadTable,
  restoreRoom,
  roomOdds,
  type SpawnTable,
  spawnRoom,
  type TypeDefinition,
} from "@oddsmith/room-spawner";
import type { Benchmark, Measurement } from "../benchmark.js";
import { SAMPLES_FOR_A_TENTH, timeRatio } from "../measures.js";
import { loadScaling, lootOdds, oddsScaling } from "./loot.js";
import { assertMeans, assertSameRooms, plainClassicRoom, reseeded, rotRoom } from "./peers.js";
import { pity, pools } from "./runs.js";

function numberedTypes(count: number, define: (index: number) => TypeDefinition) {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`type${index}`, define(index)]),
  );
}

function roomsOf(table: SpawnTable) {
  return (seed: number) => spawnRoom(table, { seed }).room.enemies;
}

function hundredTypes(): Promise<Measurement> {
  const types = numberedTypes(100, (index) => ({
    weight: 1 + (index % 10),
    ...(index === 9 && { cap: 2 }),
    stats: classicTable.types.fly.stats,
  }));
  const table = loadTable({ room: classicTable.room, count: classicTable.count, types });
  const weights = Object.fromEntries(
    Object.entries(table.types).map(([name, { weight }]) => [name, Number(weight)]),
  );
  const theirs = (seed: number) => rotRoom(seed, weights, "type9");
  const odds = roomOdds(table);
  for (const side of [theirs, roomsOf(table)]) assertMeans(side, odds.types);
  return timeRatio(
    reseeded(theirs),
    reseeded((seed) => spawnRoom(table, { seed })),
  );
}

function classic(): Promise<Measurement> {
  assertSameRooms(roomsOf(classicTable), plainClassicRoom);
  return timeRatio(
    reseeded(plainClassicRoom),
    reseeded((seed) => spawnRoom(classicTable, { seed })),
  );
}

function spawning(count: number): () => unknown {
  const table = loadTable({ extends: classicTable, count });
  equal(spawnRoom(table, { seed: 1 }).room.enemies.length, count);
  return reseeded((seed) => spawnRoom(table, { seed }));
}

function restoring(count: number): () => unknown {
  const types = { phantom: { cap: null } };
  const { room } = spawnRoom(loadTable({ extends: classicTable, count, types }), { seed: 1 });
  const { enemies } = restoreRoom(room, classicTable).room;
  equal(enemies.filter(({ type }) => type === "phantom").length, 2);
  return () => restoreRoom(room, classicTable);
}

function exactOdds(): Promise<Measurement> {
  const groups = { ranged: { cap: 4 }, flying: { cap: 3 }, undead: { cap: 6 } };
  const types = numberedTypes(20, (index) => ({
    weight: 1 + (index % 5),
    groups: Object.keys(groups).filter((_, group) => index % 4 === group),
  }));
  const table = loadTable({ count: { min: 8, max: 12 }, groups, types });
  const odds = roomOdds(table);
  equal(odds.method, "exact");
  assertMeans(roomsOf(table), odds.types);
  const oneRoom = reseeded((seed) => spawnRoom(table, { seed }));
  return timeRatio(oneRoom, () => roomOdds(table), SAMPLES_FOR_A_TENTH);
}

/** Twelve enemies from this many types, each with a cap of 2. */
function allCapped(count: number): SpawnTable {
  const types = numberedTypes(count, (index) => ({ weight: 1 + (index % 5), cap: 2 }));
  return loadTable({ count: 12, types });
}

function tenCaps(): Promise<Measurement> {
  const table = allCapped(10);
  const odds = roomOdds(table);
  equal(odds.method, "exact");
  assertMeans(roomsOf(table), odds.types);
  const oneRoom = reseeded((seed) => spawnRoom(table, { seed }));
  return timeRatio(oneRoom, () => roomOdds(table), SAMPLES_FOR_A_TENTH);
}

function manyCaps(count: number): Promise<Measurement> {
  const table = allCapped(count);
  return timeRatio(
    () => roomOdds(table),
    () => roomOdds(table, { stateLimit: 0 }),
  );
}

export const roomsBenchmarks: readonly Benchmark[] = [
  {
    id: "rooms/100-types",
    work: "Rooms from a 100-type table, against the same loop on rot.js getWeightedValue",
    unit: "x",
    target: { atLeast: 1 },
    measure: hundredTypes,
  },
  {
    id: "rooms/classic",
    work: "Classic rooms with events, against a plain loop; both seed the same generator per room",
    unit: "x",
    target: { atLeast: 0.3 },
    measure: classic,
  },
  {
    id: "rooms/spawn-scaling",
    work: "The time to spawn 10,000 enemies, over that for 1,000",
    unit: "x",
    target: { atMost: 12 },
    measure: () => timeRatio(spawning(10_000), spawning(1000)),
  },
  {
    id: "rooms/restore-scaling",
    work: "The time to restore 10,000 enemies, a quarter of them converted, over that for 1,000",
    unit: "x",
    target: { atMost: 12 },
    measure: () => timeRatio(restoring(10_000), restoring(1000)),
  },
  {
    id: "rooms/exact-odds",
    work: "Exact odds for 20 types, caps of 4, 3 and 6 and 8 to 12 enemies, against spawning 960,400 rooms",
    unit: "x",
    target: { atLeast: 30 },
    measure: exactOdds,
  },
  {
    id: "rooms/10-caps",
    work: "Exact odds for 12 enemies from 10 types that each have a cap of 2, against spawning 960,400 rooms",
    unit: "x",
    target: { atLeast: 10 },
    measure: tenCaps,
  },
  ...[12, 30].map((count) => ({
    id: `rooms/${count}-caps`,
    work: `The time of the odds for ${count} such types, over that of the sampling alone`,
    unit: "x" as const,
    target: { atMost: 1.5 },
    measure: () => manyCaps(count),
  })),
  {
    id: "rooms/pity",
    work: "The time of exact odds for 900 pulls under pity, over that of 100,000 played pulls",
    unit: "x",
    target: { atMost: 1 },
    measure: pity,
  },
  {
    id: "rooms/pools",
    work: "Rooms of a run from pools, with vars, pity and events, against the same loops on rot.js",
    unit: "x",
    target: { atLeast: 0.3 },
    measure: pools,
  },
  {
    id: "rooms/load-scaling",
    work: "The time to load loot of 15,000 entries in pools nested 45 deep, over that for 1,500",
    unit: "x",
    target: { atMost: 12 },
    measure: loadScaling,
  },
  {
    id: "rooms/odds-scaling",
    work: "The time of exact odds for each type of that loot, at 15,000 entries over 1,500",
    unit: "x",
    target: { atMost: 12 },
    measure: oddsScaling,
  },
  {
    id: "rooms/loot-odds",
    work: "The time of exact odds for those 1,500 types, over that of 100,000 played drops",
    unit: "x",
    target: { atMost: 1 },
    measure: lootOdds,
  },
];
