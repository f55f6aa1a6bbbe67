import { describe, expect, test } from "vitest";
import { createGame, outcomeOf } from "../../src/index.js";
import { readBook } from "../../src/ink/index.js";
import { thrownBy } from "../playing.js";
import { chanceIn, ENDS, FERRY, problemsIn } from "./stories.js";

const labelsOf = ({ route }) => route.map(({ label }) => label);
const withFiles = (files) => ({ file: "main.ink", include: (name) => files[name] });

describe("a check", () => {
  test("finds nothing wrong with the ferry", () => {
    expect(problemsIn(FERRY)).toEqual([]);
  });

  test.each(["\r\n", "\r"])("counts lines that end in %j, after a byte order mark", (end) => {
    const text = `\uFEFF${FERRY}== inn\n-> END`.replaceAll("\n", end);
    expect(problemsIn(text)).toMatchObject([{ page: "inn", line: FERRY.split("\n").length }]);
  });

  test("gives each compile error its file and line", () => {
    const options = withFiles({ "inn.ink": "== inn\nWarm.\n-> cellar" });
    expect(problemsIn("INCLUDE inn.ink\n-> in", options)).toMatchObject([
      { code: "syntax_error", file: "main.ink", line: 2, severity: "error" },
      {
        code: "syntax_error",
        file: "inn.ink",
        line: 3,
        message: expect.stringContaining("cellar"),
      },
    ]);
  });

  test("gives a run-time error its place, and the choices that lead there", () => {
    const options = withFiles({ "inn.ink": '== inn\n* [Pay]\n{"a" * 2}\n* [Sleep]\n- -> END' });
    const [problem, ...others] = problemsIn("INCLUDE inn.ink\n* [Knock] -> inn", options);
    expect(problem).toMatchObject({ code: "runtime_error", file: "inn.ink", line: 3, page: "inn" });
    expect([labelsOf(problem), others]).toEqual([["Knock", "Pay"], []]);
  });

  test("finds each place where content runs out, which is a dead end in play", () => {
    const problems = problemsIn("-> a\n== a\n* [Ask] -> a\n* [Leave]\nThe road.");
    expect(problems.map((problem) => [problem.code, problem.line, labelsOf(problem)])).toEqual([
      ["dead_end", 5, ["Leave"]],
    ]);
    expect(problemsIn("-> a\n== a\n* [Ask] -> a\n* [Ask again] -> a")).toMatchObject([
      { line: 4, message: expect.stringContaining("runs out of content"), route: [{}, {}] },
    ]);
    const story = readBook("-> a\n== a\nThe road.");
    const { game } = createGame(story);
    expect([story.view(game).text, outcomeOf(game, story)]).toEqual(["The road.", "dead_end"]);
  });

  test.each([
    ["of choices", "+ [Wait] {a} -> b\n== b\n-> a"],
    ["with no output", "-> b\n== b\n-> a"],
    ["with text", "Again.\n-> a"],
    ["of fallbacks", "+ -> a"],
    ["that rolls", "{RANDOM(1, 2) == 1: -> a}\n-> a"],
  ])("finds an endless loop %s", (_, body) => {
    const problems = problemsIn(`* [Stop] -> END\n* [Enter] -> a\n== a\n${body}`);
    expect(problems.map((problem) => [problem.code, labelsOf(problem)])).toEqual([
      ["endless_loop", ["Enter"]],
    ]);
  });

  test("finds the knots, stitches and choices that no play reaches", () => {
    const text = `VAR key = false\n<- extra\n* {key} Unlock {key}[ it] -> vault\n* [Go] -> END
== extra\n* {key} [Peek] -> END\n- -> DONE\n== vault\n-> END\n= shelf\n-> END\n== function unused()\nHm.`;
    expect(
      problemsIn(text).map(({ code, page, line, message }) => [code, page, line, message]),
    ).toEqual([
      ["never_shown", "(top)", 3, '"Unlock … it" is never shown.'],
      ["never_shown", "extra", 6, '"Peek" is never shown.'],
      ["unreachable_page", "vault", 8, "No play reaches this page."],
      ["unreachable_page", "vault.shelf", 10, expect.stringMatching(/no divert leads.*--entry/)],
    ]);
  });
});

describe("an EXTERNAL function", () => {
  const text = `EXTERNAL luck(n)\n{luck(2) >= RANDOM(1, 4): -> won|-> lost}${ENDS}`;
  const fallback = "== function luck(n)\n~ return 1";
  const start = (luck) => createGame(readBook(text, { externals: { luck } }));

  test("is the caller's, or else its fallback", () => {
    expect(chanceIn(text + fallback)).toBe(1 / 4);
    expect(chanceIn(text + fallback, {}, { externals: { luck: (n) => n + 1 } })).toBe(3 / 4);
  });

  test.each(["luck", "constructor"])("is named if it is neither: %s", (name) => {
    expect(problemsIn(text.replaceAll("luck", name))).toMatchObject([
      {
        code: "missing_external",
        line: 2,
        message: expect.stringContaining(`--external ${name}=`),
      },
    ]);
  });

  test("is named if it fails", () => {
    expect(thrownBy(() => start(() => JSON.parse("")))).toMatchObject({ code: "runtime_error" });
    expect(thrownBy(() => start(async () => 1)).message).toContain("luck failed: It must return");
  });
});

describe("bad input", () => {
  test.each([
    [
      "a missing INCLUDE",
      { "a.ink": "\nINCLUDE b.ink" },
      { code: "missing_include", file: "a.ink", line: 2 },
    ],
    [
      "a circular INCLUDE",
      { "a.ink": "INCLUDE b.ink", "b.ink": "INCLUDE a.ink" },
      { code: "circular_include", file: "b.ink", line: 1 },
    ],
  ])("%s is named", (_, files, problem) => {
    expect(problemsIn("INCLUDE a.ink", withFiles(files))).toMatchObject([problem]);
  });

  test("includes that double at each level are refused", () => {
    const include = (name) => (name.length < 20 ? `INCLUDE ${name}a\nINCLUDE ${name}b` : "");
    expect(problemsIn("INCLUDE a", { include })).toMatchObject([{ code: "limit_exceeded" }]);
  });

  test.each([
    ["empty_input", " \n"],
    ["newer_version", '{"inkVersion": 22, "root": []}'],
    ["wrong_format", '{"inkVersion": 21, "root": 3}'],
    ["wrong_format", '{"inkVersion": 21, "root": [{"->": "nowhere"}, null]}'],
    ["wrong_format", '{"inkVersion": 21, "root": [{"*": "nowhere"}, null]}'],
    ["wrong_format", '{"inkVersion": 21, "root": [null, null]}'],
    ["syntax_error", '{"inkVersion": 21, "root": ['],
    ["limit_exceeded", `~ temp x = ${"(".repeat(5000)}1`],
    ["limit_exceeded", "a".repeat(3_000_001)],
  ])("is refused as %s", (code, text) => {
    expect(thrownBy(() => readBook(text)).code).toBe(code);
  });

  test.each([
    ["250,000 steps", "-> a\n== a\n-> b\n== b\n-> a"],
    ["1,000 calls", "{f()}\n== function f()\n~ return f()"],
    ["1,000 calls", "-> a\n== a\n<- a\n-> DONE"],
    ["1,000 choices", "- (a) <- b\n-> a\n== b\n+ [x] -> END"],
    ["100,000 characters", 'VAR s = "a"\n- (a)\n~ s = s + s\n-> a'],
  ])("a turn is stopped at %s", (limit, text) => {
    expect(thrownBy(() => createGame(readBook(text)))).toMatchObject({
      code: "limit_exceeded",
      message: expect.stringMatching(new RegExp(`^line \\d.*${limit}`)),
    });
  });

  test("a runaway that many plays meet is one error", () => {
    const text =
      "VAR n = 0\n~ n = RANDOM(1, 2)\n+ [On]\n{n == 3: -> END}\n{f()}\n== function f()\n~ return f()";
    expect(problemsIn(text)).toMatchObject([{ code: "limit_exceeded", line: 7, route: [{}, {}] }]);
  });

  test.each([
    [[], ["text"]],
    [["", 3], []],
    [["", { file: 1 }], ["file"]],
    [["", { include: {} }], ["include"]],
    [["a", { externals: null }], ["externals"]],
    [
      ["a", { externals: { f: {} } }],
      ["externals", "f"],
    ],
  ])("readBook(%j) names the wrong argument", (given, path) => {
    expect(thrownBy(() => readBook(...given))).toMatchObject({ code: "wrong_type", path });
  });
});
