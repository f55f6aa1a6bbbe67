import fc from "fast-check";
import { expect, it } from "vitest";
import {
  createRun,
  loadRoom,
  loadRun,
  loadTable,
  restoreRoom,
  roomOdds,
  spawnEnemies,
  spawnRoom,
} from "../src/index.js";
import { GROUPS, livingOf, maybe, NAMES, passedCaps, playRun, range } from "./helpers.js";

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns });
const byName = (names, values) => Object.fromEntries(names.map((name, at) => [name, values[at]]));
const throughJson = (value) => JSON.parse(JSON.stringify(value));

const POOLS = ["top", "__proto__", "leaf"];
const anyAmount = fc.oneof(
  fc.nat(2),
  range(0, 2),
  fc.constantFrom("1d2", "1d3 - 1", "depth - 1", "dice(1, heat)", { min: "owed", max: 2 }),
);
const anyParts = (names) =>
  fc.oneof(
    fc.constantFrom(...names),
    fc
      .array(fc.tuple(fc.constantFrom(...names), anyAmount), { maxLength: 2 })
      .map(Object.fromEntries),
  );
const anyCondition = fc.constantFrom(
  "depth > 1",
  "room % 2 == 1",
  "since.rat > 0",
  "since.ranged < 2",
  "not owed",
  "heat < 2",
);

const rarely = (...values) => fc.constantFrom(undefined, undefined, ...values);

const anyEntries = (inner, weight) =>
  fc.array(
    fc.record({
      spawn: fc.option(anyParts(NAMES), { nil: undefined }),
      pool: inner.length > 0 ? maybe(anyParts(inner)) : fc.constant(undefined),
      weight,
      when: fc.oneof(fc.constant(undefined), fc.constant(undefined), anyCondition),
      chance: rarely(0.5, "heat / 3"),
      set: fc.oneof(fc.constant(undefined), rarely({ owed: "not owed" }, { heat: 2, owed: true })),
    }),
    { minLength: 1, maxLength: 3 },
  );

const anyPool = (inner) =>
  fc.oneof(
    fc.record({
      pick: fc.constant("one"),
      entries: anyEntries(inner, fc.constantFrom(1, 2, "3 - depth", "1 + since.constructor")),
      bag: fc.constantFrom(false, true),
      noRepeat: fc.constantFrom(0, 0, 1, 2),
    }),
    fc.record({ pick: fc.constantFrom("each", "first"), entries: anyEntries(inner, rarely()) }),
  );

const anyCaps = { cap: maybe(fc.nat(3)), runCap: maybe(fc.nat(4)) };
const anyType = fc.record({
  ...anyCaps,
  cost: fc.integer({ min: 1, max: 2 }),
  groups: fc.subarray(GROUPS),
  guaranteed: fc.constantFrom(0, 0, 0, 1),
  replacements: maybe(fc.subarray(NAMES)),
});

/** Small tables that use every feature of pools and runs. */
const anyTable = fc
  .record({
    size: fc.oneof(
      fc.record({ draw: fc.record({ top: fc.constantFrom(1, "1d2"), leaf: anyAmount }) }),
      fc.record({ count: range(1, 3), pool: fc.constant("top") }),
      fc.record({ budget: fc.constant("depth + 1d2"), pool: fc.constant("top") }),
    ),
    nextRoom: maybe(
      fc.constantFrom({ heat: "heat + 0.5" }, { owed: "room == 2", heat: "1 + since.rat" }),
    ),
    types: fc.tuple(...NAMES.map(() => anyType)),
    groups: fc.tuple(...GROUPS.map(() => fc.record(anyCaps))),
    pools: fc.tuple(...POOLS.map((_, level) => anyPool(POOLS.slice(level + 1)))),
  })
  .map(({ size, nextRoom, types, groups, pools }) =>
    loadTable({
      vars: { depth: 1, heat: 1, owed: false },
      nextRoom,
      ...size,
      types: byName(NAMES, types),
      groups: byName(GROUPS, groups),
      pools: byName(POOLS, pools),
    }),
  );
const anyVars = fc.record({ depth: fc.integer({ min: 1, max: 3 }) });

const anyAction = fc.oneof(
  fc.record({ do: fc.constantFrom("enter", "enter", "restore", "kill") }),
  fc.record({ do: fc.constant("summon"), type: fc.constantFrom(...NAMES), count: fc.nat(3) }),
  fc.record({ do: fc.constant("summon"), pool: fc.constantFrom(...POOLS), count: fc.nat(3) }),
);

function act({ room, run }, table, { do: action, ...summons }, { seed, vars }) {
  if (action === "enter") return spawnRoom(table, { seed, vars, run });
  if (action === "summon") return spawnEnemies(room, table, { ...summons, vars, run });
  if (action === "restore") return restoreRoom(room, table, { vars, run });
  const enemies = room.enemies.map((enemy) => ({ ...enemy, dead: true }));
  return { room: { ...room, enemies }, run, events: [] };
}

it("never passes a cap or a runCap, and plays the same with saves in between", () => {
  const actions = fc.array(anyAction, { minLength: 4, maxLength: 14 });
  check(250, anyTable, fc.nat(), anyVars, actions, (table, seed, vars, actions) => {
    const everyone = [];
    let step = { run: createRun() };
    let saved = step;
    for (const action of [{ do: "enter" }, ...actions]) {
      step = act(step, table, action, { seed, vars });
      const { room, run } = throughJson(act(saved, table, action, { seed, vars }));
      saved = { room: loadRoom(room), run: loadRun(run) };
      expect(JSON.stringify(saved)).toBe(JSON.stringify({ room: step.room, run: step.run }));
      expect(passedCaps(step.room, table)).toEqual([]);
      everyone.push(
        ...step.events.filter(({ kind }) => kind === "spawned" || kind === "converted"),
      );
    }
    for (const [name, { runCap = Infinity }] of Object.entries({
      ...table.types,
      ...table.groups,
    })) {
      expect(livingOf(name, { enemies: everyone }, table)).toBeLessThanOrEqual(runCap);
    }
  });
});

it("plays runs as often as the exact odds say", () => {
  const [RUNS, ROOMS] = [600, 3];
  check(40, anyTable, anyVars, (table, vars) => {
    const runs = Array.from({ length: RUNS }, (_, seed) => playRun(table, ROOMS, { seed, vars }));
    const expectShare = (chance, test) => {
      const spread = chance === 0 ? 0 : 5 * Math.sqrt(RUNS * chance * (1 - chance)) + 2;
      expect(Math.abs(runs.filter(test).length - RUNS * chance)).toBeLessThanOrEqual(spread);
    };
    const totalOf = (name, steps) =>
      steps.reduce((sum, { room }) => sum + livingOf(name, room, table), 0);

    const odds = roomOdds(table, { rooms: ROOMS, vars });
    expect(odds.method).toBe("exact");
    for (const [name, { distribution }] of Object.entries({ ...odds.types, ...odds.groups })) {
      [...distribution, 0].forEach((chance, value) => {
        expectShare(chance, (steps) => totalOf(name, steps) === value);
      });
    }
    expectShare(odds.capHitChance, (steps) =>
      steps.some(({ events }) => events.some(({ cap }) => cap)),
    );
  });
});
