import { describe, expect, test } from "vitest";
import { generateBook } from "../src/generate/index.js";
import { Agent, Character, GameRepository, LLMPlayerAdapter, loadBook } from "../src/index.js";
import { checkBook, solveBook } from "../src/solver/index.js";
import { readCarefully } from "./careful-reader.js";

async function play(book, seed, complete) {
  const player = new LLMPlayerAdapter(complete);
  return new Agent(new Character(), new GameRepository(book), player, { seed }).run();
}

describe.each([
  ["small", 3],
  ["medium", 8],
  ["large", 20],
])("a %s book", (size, forks) => {
  test("is sound, and is won by luck only once in 3 to the power of its forks", () => {
    const book = loadBook(generateBook({ size }));
    expect(checkBook(book).problems).toEqual([]);
    const { optimal, randomPlay } = solveBook(book);
    expect([optimal, randomPlay.chance * 3 ** forks]).toEqual([
      expect.closeTo(1),
      expect.closeTo(1),
    ]);
  });

  test("is always won from the prompt alone", async () => {
    for (let seed = 0; seed < 15; seed++) {
      const book = generateBook({ size, seed });
      expect(await play(book, seed, readCarefully)).toMatchObject({ won: true });
    }
  });
});

test("a fork looks the same whichever road is safe, and that changes from game to game", async () => {
  const book = generateBook({ size: "small" });
  const [pages, answers] = [new Set(), new Set()];
  for (let seed = 0; seed < 20; seed++) {
    await play(book, seed, (prompt) => {
      pages.add(prompt.slice(prompt.indexOf("</history>")));
      answers.add(/You come to .*/.exec(prompt.split("</history>")[1]) + readCarefully(prompt));
      return readCarefully(prompt);
    });
  }
  expect([pages.size, answers.size]).toEqual([3, 9]);
});

test("a seed names one book", () => {
  expect(generateBook({ seed: 7 })).toEqual(generateBook({ seed: "7" }));
  expect(generateBook({ seed: 7 }).title).not.toBe(generateBook({ seed: 8 }).title);
});

test.each([[{ size: "huge" }], [{ size: "constructor" }], [{ sede: 1 }], [{ seed: {} }], [7]])(
  "refuses %j",
  (options) => {
    expect(() => generateBook(options)).toThrow(expect.objectContaining({ name: "OddsmithError" }));
  },
);
