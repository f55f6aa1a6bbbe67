import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readBook as readJson } from "../src/readers/json.js";
import { readBook as readPython } from "../src/readers/python.js";
import { readBook as readYaml } from "../src/readers/yaml.js";

const GOOD = `{
  "1": {"text": "Hall", "choices": [{"text": "On", "goto": 2}]},
  "2": {"text": "Garden"}
}`;

// Valid in all three formats, so each must find the same faults on the same lines.
const BAD = `{
  "1": {"text": "Hall", "choices": [
    {"goto": 7},
    {"goto": 2, "effects": [{"action": "take_damge", "amount": 1}]},
    {"goto": 2, "txet": "On"},
    {"goto": 2, "goto": 1}]},
  "2": {"text": "Garden"},
  "2": {"text": "Shed"}
}`;

function problemsOf(read) {
  try {
    read();
    return [];
  } catch (error) {
    return error.problems.map(({ code, line, place }) => [line, code, place]);
  }
}

describe.each([
  ["JSON", readJson],
  ["YAML", readYaml],
  ["Python", (text) => readPython(`PAGES = ${text}`)],
])("%s", (_, readBook) => {
  test("reads a book", () => {
    const book = readBook(GOOD);
    expect([book.start, book.pages.get("2")]).toEqual(["1", { text: "Garden" }]);
  });

  test("reports every fault at once, with its page, choice and line", () => {
    expect(problemsOf(() => readBook(BAD))).toEqual([
      [3, "unknown_page", "page 1, choice 1, goto"],
      [4, "unknown_value", "page 1, choice 2, effect 1, action"],
      [5, "unknown_field", "page 1, choice 3, txet"],
      [6, "duplicate_key", "page 1, choice 4, goto"],
      [8, "duplicate_id", "page 2"],
    ]);
  });
});

test("finds a repeated page under a header, as a number and as text", () => {
  const text = "pages:\n  1: {text: A}\n  '1': {text: B}";
  expect(problemsOf(() => readYaml(text))).toEqual([[3, "duplicate_id", "page 1"]]);
});

test("names the page and the choice of Python that is more than a literal", () => {
  const text = 'PAGES = {1: {"text": "A", "choices": [\n{"goto": next()}]}}';
  expect(problemsOf(() => readPython(text))).toEqual([
    [2, "not_a_literal", "page 1, choice 1, goto"],
  ]);
});

test.each(["\r", "\r\n"])("reads YAML whose lines end in %j", (lineBreak) => {
  const text = ["# A book", "1:", "  text: A", "  txet: B"].join(lineBreak);
  expect(problemsOf(() => readYaml(text))).toEqual([[4, "unknown_field", "page 1, txet"]]);
});

test("refuses YAML whose text would be lost to a comment", () => {
  const text = readFileSync(new URL("fixtures/prose.yaml", import.meta.url), "utf8");
  expect(problemsOf(() => readYaml(text))).toEqual([[3, "syntax_error", "page 1, text"]]);
});
