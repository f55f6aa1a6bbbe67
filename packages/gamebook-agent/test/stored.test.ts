// The files in fixtures/stored are from the first release. Never edit them, nor the results here.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromJSONSchema } from "zod";
import * as z from "zod/mini";
import { bookSchemas } from "../src/book/schema.js";
import { saveSchema } from "../src/game/load-game.js";
import { loadGame, RandomPlayerAdapter, replayGame } from "../src/index.js";
import { readBook as readJson } from "../src/readers/json.js";
import { readBook as readPython } from "../src/readers/python.js";
import { readBook as readYaml } from "../src/readers/yaml.js";
import { agentFor } from "./playing.js";

const stored = (name) => readFileSync(new URL(`fixtures/stored/${name}`, import.meta.url), "utf8");

/** The ending, the turns and every d100 of a game. */
async function summaryOf(agent) {
  const { page, turns } = await agent.run();
  const rolls = agent.save.history.filter(({ kind }) => kind === "roll");
  return `${page} in ${turns}: ${rolls.map(({ total }) => total).join(" ")}`;
}

function randomGames(book) {
  const agents = [1, 2, 3, 4].map((seed) =>
    agentFor(book, new RandomPlayerAdapter({ seed }), { seed }),
  );
  return Promise.all(agents.map(summaryOf));
}

test("plays the stored YAML book", async () => {
  expect(await randomGames(readYaml(stored("book-v1.yaml")))).toMatchInlineSnapshot(`
    [
      "riches in 4: 76 4",
      "riches in 6: 66 38 9",
      "riches in 5: 65 11 39",
      "riches in 24: 11 39 99 34 83 47",
    ]
  `);
});

test("reads the stored JSON book as the same one", () => {
  expect(readJson(stored("book-v1.json"))).toEqual(readYaml(stored("book-v1.yaml")));
});

test("plays the stored Python book", async () => {
  expect(await randomGames(readPython(stored("book-v1.py")))).toMatchInlineSnapshot(`
    [
      "13 in 7: 76 4 46 38",
      "13 in 6: 33 38 9 66",
      "12 in 6: 11 10 93 11",
      "13 in 8: 13 94 69",
    ]
  `);
});

test("replays the stored save, and goes on from it", async () => {
  const book = readYaml(stored("book-v1.yaml"));
  const save = loadGame(JSON.parse(stored("save-v1.json")));
  expect(replayGame(save, book).flatMap(({ events }) => events)).toEqual(save.history);
  expect(await summaryOf(agentFor(book, undefined, { save }))).toMatchInlineSnapshot(
    `"riches in 19: 34 12 98 16 96 86 87 95 38"`,
  );
});

function bookSchema() {
  const { header, page } = bookSchemas();
  return z.union([header, z.catchall(z.object({ $schema: z.optional(z.string()) }), page)]);
}

test.each([
  ["book", bookSchema()],
  ["save", saveSchema()],
])("ships the JSON Schema of a %s", async (name, schema) => {
  const json = JSON.stringify(z.toJSONSchema(schema, { io: "input", reused: "ref" }), null, 2);
  await expect(`${json}\n`).toMatchFileSnapshot(`../schemas/${name}.schema.json`);
});

test.each([
  ["book", JSON.parse(stored("book-v1.json")), true],
  ["book", { $schema: "book.schema.json", 1: { text: "A", choices: [{ goto: 1 }] } }, true],
  ["book", JSON.parse(stored("book-v1.json").replace("take_damage", "take_damge")), false],
  ["save", JSON.parse(stored("save-v1.json")), true],
  ["save", { ...JSON.parse(stored("save-v1.json")), turns: "9" }, false],
])("the shipped schema of a %s judges file %# as the loader does", (name, file, isValid) => {
  const schema = fromJSONSchema(JSON.parse(stored(`../../../schemas/${name}.schema.json`)));
  expect(schema.safeParse(file).success).toBe(isValid);
});
