import { readFileSync } from "node:fs";
import { createRng, sampling } from "@oddsmith/chance";
import { Compiler } from "inkjs/compiler/Compiler";
import { describe, expect, test } from "vitest";
import { Cockpit, createGame, playTurn } from "../../src/index.js";
import { readBook } from "../../src/ink/index.js";
import { checkBook } from "../../src/solver/index.js";
import { thrownBy } from "../playing.js";
import { chanceIn, problemsIn } from "./stories.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.ink`, import.meta.url), "utf8");

function textOf(text, choice) {
  const story = readBook(text);
  const { game } = createGame(story);
  return new Cockpit(choice ? playTurn(game, story, choice).game : game, story).text;
}

const withCode = (code, problems) => problems.filter((problem) => problem.code === code);

describe("a warning of inkjs", () => {
  test("lets play go on", () => {
    expect(textOf(fixture("warning"), 2)).toBe("You kept quiet.");
    expect(chanceIn(fixture("warning"))).toBe(1);
  });

  test("is a warning in a check, with the choice that meets it", () => {
    expect(problemsIn(fixture("warning"))).toMatchObject([
      { code: "runtime_warning", severity: "warning", line: 4, route: [{ label: "Walk on" }] },
    ]);
  });
});

describe("a division by 0", () => {
  test("is an error, and no win", () => {
    expect(problemsIn(fixture("zero-divisor"))).toMatchObject([
      { code: "runtime_error", line: 7, route: [{ label: "Sail alone" }] },
      { code: "unreachable_goal" },
      { code: "unreachable_page" },
    ]);
  });

  test.each(["0 / 0", "5 % 0", "1.5 / 0.0", "1 / false"])("stops play at %s", (formula) => {
    expect(thrownBy(() => textOf(`{${formula}}`)).message).toMatch(/^line 1: .*divides \S+ by 0/);
  });
});

describe("arithmetic on which the runtimes disagree", () => {
  const warningsIn = (text) => withCode("runtimes_disagree", problemsIn(text));

  test("follows inkjs, and a check gives both results", () => {
    expect(textOf(fixture("half-tank"))).toBe("Half is 2.");
    const message = expect.stringContaining("5 / 2 is 2 in inkjs, and 2.5 in ink's own runtime");
    expect(warningsIn(fixture("half-tank"))).toMatchObject([
      { line: 5, page: "gauge", severity: "warning", message },
      { line: 6, message },
    ]);
  });

  test.each([
    ["{-7 / 2}", "is -4 in inkjs, and -3 "],
    ["{INT(-3.5)}", "is -4 in inkjs, and -3 "],
    ["{INT(90 * 0.7)}", "is 62 in inkjs, and 63 "],
    ["{POW(3, 2) / 2}", "is 4 in inkjs, and 4.5 "],
    ["{0.1 + 0.2 == 0.3: -> END}", "is false in inkjs, and true "],
    ["~ temp big = 65536 * 65536", "is 4294967296 in inkjs, and 0 "],
    ["{RANDOM(1, 2.5 * 2)}", "A bound of RANDOM"],
    ["VAR x = 1.5\n~ x = x * 2\n* [On] {x / 2} -> END", "3 / 2"],
    ["~ temp x = 1.5 * 2\n* [On] {half(x)} -> END\n== function half(n)\n~ return n / 2", "3 / 2"],
    ["VAR x = 0\n~ x = RANDOM(1, 2) - RANDOM(1, 2)\n* [On] {x / 2} -> END", "-1 / 2"],
  ])("is found in %j", (text, words) => {
    expect(warningsIn(text)).toMatchObject([{ message: expect.stringContaining(words) }]);
  });

  test("is found in sampled turns too", () => {
    const story = readBook("VAR x = 0\n~ x = -1\n{x / 2}");
    const warned = [];
    const log = { enter() {}, events: undefined, warn: (_, { code }) => warned.push(code) };
    story.start(sampling(createRng(1)), log);
    expect(warned).toEqual(["runtimes_disagree"]);
    expect(checkBook(story).problems).toHaveLength(1);
  });

  test.each([
    "{7 / 2} {-8 / 2} {-7 % 2} {1 / 3.0} {0.1 + 0.2}",
    "{(2.5 * 4) / 2} {FLOAT(2.5 * 2) / 2} {INT(2.5 * 2) / 2} {RANDOM(1, INT(2.5 * 2))}",
    "VAR x = -7\n~ x = 7\n* [On] {x / 2} -> END",
    "VAR x = 65536\n~ x = 1\n* [On] {x * x} -> END",
  ])("is not found in %j", (text) => {
    expect(problemsIn(text)).toEqual([]);
  });
});

describe("what ink's own compiler takes", () => {
  test("a number that ends in a dot is a float, in an included file too", () => {
    expect(textOf(fixture("trailing-dot"))).toBe("You have 2.5.");
    const story = readBook("INCLUDE a.ink\n{x / 2}", { include: () => "VAR x = -5." });
    expect(createGame(story).game.sheet.text).toBe("-2.5");
  });

  test("text that starts like such a number stays as it is", () => {
    expect(textOf("{1. Knock.|2. Enter.}")).toBe("1. Knock.");
  });

  test("a float in a constant stays one", () => {
    expect(textOf("CONST two = 2.0\n{5 / two}")).toBe("2.5");
  });

  test("a failure of the compiler has its place, and leaves inkjs as it was", () => {
    const options = { file: "main.ink", include: () => "Hello.\n{-true}\nMore." };
    expect(problemsIn("INCLUDE a.ink\nEnd.", options)).toMatchObject([
      { code: "syntax_error", file: "a.ink", line: 2 },
    ]);
    expect(() => new Compiler(fixture("trailing-dot")).Compile()).toThrow("NumberExpression");
  });
});
