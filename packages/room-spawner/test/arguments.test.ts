import { expect, it } from "vitest";
import * as main from "../src/index.js";
import { readTable as readJson } from "../src/json.js";
import { readTable as readYaml } from "../src/yaml.js";

const { classicTable: table, OddsmithError, createRun, ...exported } = main;
const functions = { ...exported, readJson, readYaml };

const { room, events } = main.spawnRoom(table, { seed: 1 });
const deep = main.loadTable({ extends: table, vars: { depth: 1 } });
const context = { vars: {}, run: createRun() };
const placed = { ...context, seed: 1, id: 1, placement: {} };
const limits = {
  rooms: 1,
  vars: {},
  stateLimit: 99,
  samples: 9,
  seed: 1,
  onProgress() {},
  signal: { aborted: false },
};
const resolve = () => table;

/** A right call of each function. */
const CALLS = {
  capStatus: [room, table, { entities: {}, run: createRun() }],
  checkTable: [table, limits],
  collectOdds: [table, ["fly"], limits],
  totalOdds: [table, "health", limits],
  conditionOdds: [table, { fly: { atLeast: 1 } }, limits],
  createRng: [1],
  defineTable: [{ extends: "classic" }, { resolve }],
  explainSpawn: [room, table, { type: "fly", entities: {}, run: createRun() }],
  fitWeights: [table, { ...limits, means: { fly: 1 } }],
  formatCapStatus: main.capStatus(room, table),
  formatEvent: [events.at(-1), { debug: true }],
  loadRoom: [room],
  loadRun: [createRun()],
  loadTable: [{ extends: "classic" }, { resolve }],
  readJson: ['{ "extends": "classic" }', { resolve }],
  readYaml: ["extends: classic", { resolve }],
  restoreRoom: [room, table, { ...context, seed: 1, entities: { convert: (_, into) => into } }],
  roomOdds: [table, limits],
  spawnEnemies: [
    room,
    table,
    { ...placed, type: "fly", count: 1, at: { x: 1, y: 1 }, entities: {} },
  ],
  spawnRoom: [table, placed],
  sweepOdds: [deep, { ...limits, vary: "depth", from: 1, to: 2, points: 2 }],
};

const WRONG = [undefined, null, 7, Number.NaN, "text", true, [], [null], {}, () => {}];

/** Each argument, and each field of each, in turn replaced by every wrong value. */
function* wrongCalls(right) {
  for (const [index, argument] of right.entries()) {
    const fields = typeof argument === "object" ? Object.keys(argument) : [];
    for (const value of WRONG) {
      yield right.with(index, value);
      for (const field of fields) yield right.with(index, { ...argument, [field]: value });
    }
  }
}

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

it.each(Object.entries(functions))("%s gives a coded error for a wrong argument", (name, call) => {
  expect(errorOf(() => call(...CALLS[name]))).toBeUndefined();
  expect(errorOf(() => call())).toBeInstanceOf(OddsmithError);
  const errors = [...wrongCalls(CALLS[name])].map((wrong) => errorOf(() => call(...wrong)));
  expect(errors.filter((error) => error && !(error instanceof OddsmithError))).toEqual([]);
});
