import { describe, expect, test } from "vitest";
import { createGame, loadBook, RandomPlayerAdapter, replayGame } from "../src/index.js";
import { agentFor, bookWith, saveAfter, thrownBy } from "./playing.js";

const CAVE = ["A cave mouth yawns in the cliff.", "Bats pour past you.", "Daylight at last."];
const SHIP = ["The ship creaks at anchor.", "A rat eyes your biscuit.", "Land, at last."];

function bookOf([first, second, third, ...more], header = {}) {
  const pages = {
    1: { text: first, choices: [{ goto: 2 }] },
    2: { text: second, choices: [{ goto: 3 }] },
    3: { text: third },
    ...Object.fromEntries(more.map((text, index) => [4 + index, { text }])),
  };
  return loadBook({ ...header, pages });
}

describe("a save", () => {
  test.each([
    ["a page is reworded", {}, bookOf([CAVE[0], "Moths flutter by.", CAVE[2]])],
    ["the book triples in length", {}, bookOf([...CAVE, ...SHIP, ...SHIP.map((s) => `So. ${s}`)])],
    ["the title changes", { title: "Draft" }, bookOf(CAVE, { title: "The Cave" })],
    ["it gains a title", {}, bookOf(CAVE, { title: "The Cave" })],
    ["all but the title is rewritten", { title: "T" }, bookOf(SHIP, { title: "T" })],
    ["all but the id is rewritten", { id: "x", title: "A" }, bookOf(SHIP, { id: "x", title: "B" })],
  ])("opens after %s", async (_, header, edited) => {
    const save = await saveAfter(bookOf(CAVE, header), [1]);
    expect(await agentFor(edited, undefined, { save }).run()).toMatchObject({ page: "3" });
  });

  test.each([
    ["no titles", {}, bookOf(SHIP)],
    ["another title", { title: "The Cave" }, bookOf(SHIP, { title: "The Ship" })],
    ["the same words, but another id", { id: "a" }, bookOf(CAVE, { id: "b" })],
  ])("is refused by another book with the same page ids and %s", async (_, header, other) => {
    const save = await saveAfter(bookOf(CAVE, header), [1]);
    expect(thrownBy(() => agentFor(other, undefined, { save })).code).toBe("wrong_book");
    expect(thrownBy(() => replayGame(save, other)).code).toBe("wrong_book");
  });

  test("of the first release finds a page whose id was read as a number", async () => {
    const pages = (id) => ({ 1: { text: "A", choices: [{ goto: id }] }, [id]: { text: "B" } });
    const { book: _, ...save } = await saveAfter(loadBook(pages("10")), [1]);
    const typed = loadBook(pages("010"));
    expect(agentFor(typed, undefined, { save }).save.page).toBe("010");
    expect(replayGame(save, typed)[1].game.page).toBe("010");
  });
});

test("with no seed, each game gets a fresh one, which gives that game again", async () => {
  const book = bookWith([{ luck_roll: true, results: { 3: "a", 2: "b" } }]);
  const [first, second] = [createGame(book), createGame(book)];
  expect(first.game.rng).not.toEqual(second.game.rng);
  expect(createGame(book, { seed: first.seed })).toEqual(first);

  const agent = agentFor(book, undefined, { seed: undefined });
  const { seed } = await agent.run();
  expect(seed).not.toBe(agentFor(book, undefined, { seed: undefined }).save.seed);
  expect(await saveAfter(book, [1], { seed })).toEqual(agent.save);
  expect(new RandomPlayerAdapter().seed).not.toBe(new RandomPlayerAdapter().seed);
});
