import { readFileSync } from "node:fs";
import fc from "fast-check";
import { classicTable, createRun, loadTable, spawnRoom } from "../src/index.js";
import { readTable } from "../src/yaml.js";

export function fixture(name) {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
}

/** A table that an earlier release got wrong. */
export function faultTable(name) {
  return readTable(fixture(`faults/${name}.yaml`), { resolve: () => classicTable });
}

/** The steps of a run, which is saved as JSON between rooms. */
export function playRun(table, rooms, options = {}) {
  let run = createRun();
  return Array.from({ length: rooms }, () => {
    const step = spawnRoom(table, { seed: 1, ...options, run });
    run = JSON.parse(JSON.stringify(step.run));
    return step;
  });
}

export function typesIn({ enemies }) {
  return enemies.map(({ type }) => type);
}

export function ofKind(events, kind) {
  return events.filter((event) => event.kind === kind);
}

/** The problems that `work` throws, each as "code at path". */
export function faultsOf(work) {
  try {
    work();
  } catch (error) {
    return error.problems.map(({ code, path }) => `${code} at ${path.join(".")}`);
  }
  return [];
}

export const NAMES = ["rat", "__proto__", "constructor", "dragão"];
export const GROUPS = ["ranged", "undead"];

export const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
export const range = (min, max) =>
  fc
    .tuple(fc.integer({ min, max }), fc.integer({ min, max }))
    .map((ends) => ({ min: Math.min(...ends), max: Math.max(...ends) }));

const anyType = fc.record({
  weight: fc.constantFrom(1, 0, 0.5, 3),
  cost: fc.integer({ min: 1, max: 3 }),
  cap: maybe(fc.nat(3)),
  groups: fc.subarray(GROUPS),
  pack: maybe(range(1, 3)),
  guaranteed: fc.constantFrom(0, 0, 0, 1, 2),
  replacements: maybe(fc.subarray(NAMES)),
  stats: fc.record({ health: fc.integer({ min: 1, max: 9 }) }),
});

/** Small tables that use every feature but placement. */
export const anyTable = fc
  .record({
    field: fc.constantFrom("count", "budget"),
    amount: range(0, 9),
    types: fc
      .tuple(...NAMES.map(() => anyType))
      .filter((all) => all.some(({ weight }) => weight > 0)),
    caps: fc.tuple(...GROUPS.map(() => maybe(fc.nat(4)))),
    room: maybe(fc.constant({ width: 100, height: 100 })),
  })
  .map(({ field, amount, types, caps, room }) =>
    loadTable({
      [field]: amount,
      room,
      types: Object.fromEntries(NAMES.map((name, index) => [name, types[index]])),
      groups: Object.fromEntries(GROUPS.map((name, index) => [name, { cap: caps[index] }])),
    }),
  );

/** Counts the living of a type or group, without the package's help. */
export function livingOf(name, { enemies }, table) {
  const counts = ({ type }) => type === name || table.types[type].groups.includes(name);
  return enemies.filter((enemy) => !enemy.dead && counts(enemy)).length;
}

/** The types and groups that have more living members than their caps allow. */
export function passedCaps(room, table) {
  return [...Object.entries(table.types), ...Object.entries(table.groups)]
    .filter(([name, { cap = Infinity }]) => livingOf(name, room, table) > cap)
    .map(([name]) => name);
}
