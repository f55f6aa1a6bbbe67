import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readBook } from "../src/readers/yaml.js";

const links = (book, id) => book.pages.get(id).choices.map(({ goto }) => String(goto));

test("a page's id is the text that was typed", () => {
  const book = readBook(readFileSync(new URL("fixtures/ids.yaml", import.meta.url), "utf8"));
  expect([book.start, links(book, "001"), links(book, "010")]).toEqual(["001", ["010"], ["1e3"]]);
});

test("ids that are equal as numbers are different pages", () => {
  const pages = "1.1: {text: A}\n1.10: {text: B}";
  const book = readBook(`1: {text: S, choices: [{goto: 1.1}, {goto: 1.10}]}\n${pages}`);
  expect(links(book, "1")).toEqual(["1.1", "1.10"]);
});

test("a link or a start that matches no id leads to the page of its number", () => {
  const book = readBook(
    "001: {text: A, choices: [{goto: 2}, {goto: 03}]}\n002: {text: B}\n3: {text: C}",
  );
  expect([book.start, links(book, "001")]).toEqual(["001", ["002", "3"]]);
});

test("names and prose are text, and amounts are numbers", () => {
  const page = "{text: 1984, effects: [{action: set_skill, skill: 007, value: 050}]}";
  const book = readBook(`skills: {007: 10, item: 20}\npages: {1: ${page}}`);
  expect(book.pages.get("1")).toMatchObject({
    text: "1984",
    effects: [{ skill: "007", value: 50 }],
  });
});
