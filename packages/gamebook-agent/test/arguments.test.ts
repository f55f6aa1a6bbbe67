import { describe, expect, test } from "vitest";
import * as main from "../src/index.js";
import {
  Agent,
  Character,
  createGame,
  GameRepository,
  parseDecision,
  playTurn,
  RandomPlayerAdapter,
} from "../src/index.js";
import * as map from "../src/map/index.js";
import { mapBook } from "../src/map/index.js";
import { readBook as readJson } from "../src/readers/json.js";
import { readBook as readPython } from "../src/readers/python.js";
import { readBook as readYaml } from "../src/readers/yaml.js";
import * as solver from "../src/solver/index.js";
import { checkBook, createAdvisor, solveBook } from "../src/solver/index.js";
import { bookWith } from "./playing.js";

const book = bookWith([{ goto: "a" }]);
const repository = new GameRepository(book);
const coded = (code, path = []) =>
  expect.objectContaining({ problems: [expect.objectContaining({ code, path })] });

describe.each([
  ["createGame", (options) => createGame(book, options)],
  ["Agent", (options) => new Agent(new Character(), repository, undefined, options)],
  ["Character", (options) => new Character(options)],
  ["RandomPlayerAdapter", (options) => new RandomPlayerAdapter(options)],
  ["checkBook", (options) => checkBook(book, options)],
  ["solveBook", (options) => solveBook(book, options)],
  ["createAdvisor", (options) => createAdvisor(book, options)],
  ["mapBook", (options) => mapBook(book, options)],
])("%s", (_, call) => {
  test.each([42, true, null])("refuses %j in place of an object", (bare) => {
    expect(() => call(bare)).toThrow(coded("wrong_type"));
  });
});

test("a run refuses a bare signal, which would never stop it", async () => {
  const run = new Agent(new Character(), repository).run(AbortSignal.abort());
  await expect(run).rejects.toMatchObject({ code: "unknown_field" });
});

test.each([createGame, solveBook, createAdvisor, mapBook])("%o needs a loaded book", (call) => {
  expect(() => call({ 1: { text: "The end." } })).toThrow(coded("book_not_loaded"));
});

test.each([
  ["character", ["Ada", repository]],
  ["repository", [new Character(), book]],
  ["player", [new Character(), repository, { seed: 1 }]],
])("an agent names a wrong %s", (name, parts) => {
  expect(() => new Agent(...parts)).toThrow(coded("wrong_type", [name]));
});

test.each(["1", 1.5, undefined, { choice: 1 }])("a turn is not spent on %j", (choice) => {
  expect(() => playTurn(createGame(book).game, book, choice)).toThrow(coded("invalid_decision"));
});

test.each([
  ["reply", [null, 3]],
  ["choiceCount", ["2"]],
  ["choiceCount", ["2", ["left", "right"]]],
])("parseDecision names a wrong %s", (name, given) => {
  expect(() => parseDecision(...given)).toThrow(coded("wrong_type", [name]));
});

describe("from plain JavaScript", () => {
  const save = new Agent(new Character(), repository).save;
  const advisor = createAdvisor(book, { goal: "a" });
  const WRONG = [undefined, null, 42, "text", [], {}, () => {}];
  /** Right arguments, so that each later one is reached. */
  const RIGHT = [book, save, repository, new Character(), advisor, [], 1];
  const lists = [
    ...WRONG.map((wrong) => [wrong, wrong, wrong]),
    ...RIGHT.flatMap((right) =>
      WRONG.flatMap((wrong) => [
        [right, wrong],
        [wrong, right],
        [right, book, wrong],
      ]),
    ),
  ];
  const isClass = (value) => /^class/.test(String(value));
  const exports = Object.entries({ ...main, ...solver, ...map, readYaml, readJson, readPython })
    .filter(([name, value]) => typeof value === "function" && name !== "OddsmithError")
    .map(([name, value]) => [name, isClass(value) ? (...given) => new value(...given) : value]);
  const players = [
    new main.DemoPlayerAdapter(),
    new RandomPlayerAdapter(),
    new solver.OptimalPlayerAdapter(advisor),
    new main.LLMPlayerAdapter(() => "1"),
    new main.HumanPlayerAdapter({ read: () => null, write() {} }),
  ];
  const methods = [
    ["advise", advisor.advise],
    ["act", (decision) => new Agent(new Character(), repository).act(decision)],
    ["run", (options) => new Agent(new Character(), repository).run(options)],
    ...players.map((player) => [
      player.constructor.name,
      (...given) => player.getDecision(...given),
    ]),
  ];

  test.each([...exports, ...methods])("%s throws only coded errors", async (_, call) => {
    for (const given of lists) {
      const error = await (async () => call(...given))().then(
        () => undefined,
        (thrown) => thrown,
      );
      expect(error?.name ?? "OddsmithError", error?.stack).toBe("OddsmithError");
    }
  });

  test("a game whose sheet is no book's is refused", () => {
    expect(() => playTurn({ ...save, sheet: {} }, book, 1)).toThrow(coded("wrong_type", ["game"]));
  });
});
