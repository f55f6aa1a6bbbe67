import { describe, expect, test } from "vitest";
import {
  Agent,
  Character,
  createGame,
  GameRepository,
  parseDecision,
  playTurn,
  RandomPlayerAdapter,
} from "../src/index.js";
import { mapBook } from "../src/map/index.js";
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
