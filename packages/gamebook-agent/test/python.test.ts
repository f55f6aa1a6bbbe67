import { expect, test } from "vitest";
import { parsePython } from "../src/readers/python/literal.js";

const literal = (source) => parsePython(`PAGES = {"x": ${source}}`).value.x;

function problemsOf(text) {
  try {
    return parsePython(text).problems;
  } catch (error) {
    return error.problems;
  }
}

test.each([
  ["True", true],
  ["False", false],
  ["None", null],
  ["-3", -3],
  ["+ 2.5e1", 25],
  ["1_000", 1000],
  ["0x1F", 31],
  ["0o17", 15],
  ["0b11", 3],
  ["()", []],
  ["(1,)", [1]],
  ["(1)", 1],
  ["[1, (2, 3), # note\n]", [1, [2, 3]]],
  ["{1: 'a', -2: 'b', 'c' 'd': {}}", { 1: "a", "-2": "b", cd: {} }],
  [`('a' # note\n "b" u'''c''')`, "abc"],
  ['"""a\r\n"b" c"""', 'a\n"b" c'],
  ["''", ""],
  ["'a\\\nb'", "ab"],
  ["'# kept'", "# kept"],
  [String.raw`r'\n\''`, String.raw`\n\'`],
  [String.raw`'\\\'\"\a\b\f\n\r\t\v'`, "\\'\"\x07\b\f\n\r\t\v"],
  [String.raw`'\101\0\xe9a\u00e7a\U0001F600\N{em dash}'`, "A\0éaça😀—"],
  [String.raw`'\d\\'`, "\\d\\"],
])("reads %s", (source, value) => {
  expect(literal(source)).toEqual(value);
});

test("opens a file with comments, a docstring and an annotation", () => {
  const text = `#!/usr/bin/env python\n"""A book."""\nfrom typing import Any, Dict\n\nPAGES: Dict[int, Any] = {\n  1: {\n    "text": "End"}}  # done`;
  const document = parsePython(text);
  expect(document.value).toEqual({ 1: { text: "End" } });
  expect(document.lineOf(["1", "text"])).toBe(7);
});

test.each([
  "open('x')",
  "name",
  "1 + 2",
  "'a' * 3",
  "f'{x}'",
  "'a' f'{x}'",
  "[n for n in y]",
  "{1, 2}",
  "{**other}",
  "[*other]",
  "{(1, 2): 3}",
  "lambda: 1",
  "-x",
  "~1",
  "1j",
  "'a'.upper()",
  "1 if x else 2",
])("refuses %s, with its line", (source) => {
  const [problem] = problemsOf(`PAGES = {\n1:\n${source}}`);
  expect(problem).toMatchObject({ code: "not_a_literal", line: 3 });
});

test.each(["import os", "print(1)", "PAGES = {}", "PAGES[2] = {}", "OTHER = 1", "f'{x}'"])(
  "refuses the statement %s",
  (statement) => {
    expect(problemsOf(`PAGES = {}\n${statement}`)).toMatchObject([
      { code: "not_a_literal", line: 2 },
    ]);
  },
);

test.each([
  ['PAGES = {\n1: "open\n}', 2, "no closing quote"],
  ["PAGES = {\n1: {}\n2: {}}", 3, "a comma"],
  ["PAGES = {\n1: {}\n", 2, "ends too soon"],
  ["PAGES = {1: b'x'}", 1, "bytes"],
  ["PAGES = {1: '\\xZ'}", 1, "escape"],
  ["PAGES = {1: '\\N{SNOWMAN}'}", 1, "Type the character itself"],
  ["# empty", undefined, "Nothing is assigned"],
])("names the syntax error in %j", (text, line, cause) => {
  const [problem] = problemsOf(text);
  expect([problem.code, problem.line]).toEqual(["syntax_error", line]);
  expect(problem.message).toContain(cause);
});

test("reports every expression at once", () => {
  expect(problemsOf("PAGES = {\n1: a,\n2: b()}").map(({ line }) => line)).toEqual([2, 3]);
});

test("reports a repeated key, however it is spelled", () => {
  expect(problemsOf("PAGES = {1: {},\n'1': {}}")).toMatchObject([
    { code: "duplicate_key", line: 2 },
  ]);
});

test.each(["[]", "()"])("refuses deep nesting of %s", ([open, close]) => {
  const [problem] = problemsOf(`PAGES = ${open.repeat(200)}1${close.repeat(200)}`);
  expect(problem.code).toBe("limit_exceeded");
});

test("keeps __proto__ as a key", () => {
  expect(Object.keys(literal("{'__proto__': 1}"))).toEqual(["__proto__"]);
});
