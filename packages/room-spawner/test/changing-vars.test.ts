import { expect, it } from "vitest";
import { createRun, defineTable, roomOdds, spawnEnemies, spawnRoom } from "../src/index.js";
import { faultsOf, faultTable, playRun, typesIn } from "./helpers.js";

const stairs = defineTable({
  vars: { depth: 1 },
  nextRoom: { depth: "depth + 1" },
  count: "depth",
  types: { rat: {} },
});

const banner = defineTable({
  extends: faultTable("guarantee"),
  vars: { owed: false },
  pools: {
    rare: {
      entries: [
        { spawn: "featured", set: { owed: false } },
        { spawn: "standard", when: "not owed", set: { owed: true } },
      ],
    },
  },
});

it("changes a var from room to room, in play and in the odds", () => {
  const steps = playRun(stairs, 4);
  expect(steps.map(({ room }) => room.enemies.length)).toEqual([1, 2, 3, 4]);
  expect(steps[3].run.vars).toEqual({ depth: 4 });
  expect(roomOdds(stairs, { rooms: 4, vars: { depth: 3 } }).count.mean).toBe(3 + 4 + 5 + 6);
  expect(faultsOf(() => spawnRoom(stairs, { seed: 1 }))).toEqual(["missing_field at run"]);
});

it("takes a call's var over the run's, and goes on from it", () => {
  const jumped = spawnRoom(stairs, { seed: 1, run: playRun(stairs, 2)[1].run, vars: { depth: 7 } });
  const next = spawnRoom(stairs, { seed: 1, run: jumped.run });
  expect([jumped.room.enemies.length, next.room.enemies.length]).toEqual([7, 8]);
});

it("remembers a flag from room to room", () => {
  const { method, types } = roomOdds(banner, { rooms: 180 });
  expect([method, types.featured.wait.mean]).toEqual(["exact", expect.closeTo(93.446, 3)]);
});

it("sets a flag at once, so that the next draw of the same step reads it", () => {
  const options = { seed: 1, pool: "rare", count: 60, run: createRun() };
  const { room, run } = spawnEnemies({ enemies: [] }, banner, options);
  const types = typesIn(room);
  expect(types).toContain("standard");
  expect(types.join()).not.toContain("standard,standard");
  expect(run.vars).toEqual({ owed: types.at(-1) === "standard" });
});

it("refuses a remembered value of another kind", () => {
  const run = { ...createRun(), vars: { depth: "deep" } };
  expect(faultsOf(() => spawnRoom(stairs, { seed: 1, run }))).toEqual([
    "wrong_type at run.vars.depth",
  ]);
});
