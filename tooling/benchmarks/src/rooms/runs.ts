import { equal, ok } from "node:assert";
import {
  classicTable,
  createRun,
  defineTable,
  roomOdds,
  type SpawnTable,
  spawnRoom,
  type Vars,
} from "@oddsmith/room-spawner";
import type { Measurement } from "../benchmark.js";
import { timeRatio } from "../measures.js";
import { assertMeans, type PlainRun, reseeded, rotPoolsRoom } from "./peers.js";

const { stats } = classicTable.types.fly;

const mine = defineTable({
  vars: { depth: 1 },
  draw: { common: "1d3", rare: 1 },
  room: classicTable.room,
  types: {
    rat: { stats },
    goblin: { stats },
    shaman: { cap: 1, stats },
    dragon: { runCap: 1, stats },
  },
  pools: {
    common: {
      entries: [
        { spawn: "rat", weight: "10 - depth" },
        { spawn: { goblin: "1d3", shaman: 1 }, weight: 4, when: "depth >= 3" },
      ],
    },
    rare: {
      entries: [
        { weight: 20 },
        { pool: "common" },
        { spawn: "dragon", weight: "1 + since.dragon" },
      ],
    },
  },
});

const PITY = "min(1000, 6 + 60 * max(0, since.star - 72))";

const gacha = defineTable({
  draw: { pull: 1 },
  types: { star: {} },
  pools: { pull: { entries: [{ spawn: "star", weight: PITY }, { weight: `1000 - ${PITY}` }] } },
});

const ROOMS = 10;
const DEPTH = 4;

function ourRun(table: SpawnTable, rooms: number, seed: number, vars?: Vars) {
  const enemies = [];
  let run = createRun();
  for (let room = 0; room < rooms; room++) {
    const step = spawnRoom(table, { seed, vars, run });
    enemies.push(...step.room.enemies);
    run = step.run;
  }
  return enemies;
}

function theirRun(seed: number) {
  const enemies = [];
  let run: PlainRun = { sinceDragon: 0, dragons: 0 };
  for (let room = 0; room < ROOMS; room++) {
    const step = rotPoolsRoom(seed * ROOMS + room, DEPTH, run);
    enemies.push(...step.enemies);
    run = step.run;
  }
  return enemies;
}

export function pools(): Promise<Measurement> {
  const vars = { depth: DEPTH };
  const ours = (seed: number) => ourRun(mine, ROOMS, seed, vars);
  const { types } = roomOdds(mine, { rooms: ROOMS, vars });
  for (const side of [theirRun, ours]) assertMeans(side, types);
  return timeRatio(reseeded(theirRun), reseeded(ours));
}

export function pity(): Promise<Measurement> {
  const predict = () => roomOdds(gacha, { rooms: 900 });
  const { method, types } = predict();
  equal(method, "exact");
  ok(Math.abs((types.star.wait?.mean ?? 0) - 62.3) < 0.05);
  return timeRatio(
    predict,
    reseeded((seed) => ourRun(gacha, 100_000, seed)),
  );
}
