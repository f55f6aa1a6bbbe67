import { describe, expect, test } from "vitest";
import { readBook } from "../../src/readers/yaml.js";
import { checkBook } from "../../src/solver/index.js";
import { count, hurt, lockKeeper, page, traps, WIN } from "./books.js";

const summary = (book) => checkBook(book).problems.map((p) => `${p.severity} ${p.code} ${p.page}`);
const problemOf = (book, code) => checkBook(book).problems.find((found) => found.code === code);

/** A sound book, but for these extra choices on page 1 and these extra pages. */
const bookWith = (choices, pages = {}) => ({ 1: page({ goto: 2 }, ...choices), 2: WIN, ...pages });
const unless = (condition) => [{ show_if: { not: condition }, goto: 2 }];
const OUTCOMES = { win: 2, lose: 2 };

test("a sound book has no problems", () => {
  expect(checkBook(bookWith([]))).toEqual({
    problems: [],
    complete: true,
    states: 2,
    higherLimitMayHelp: false,
    coverage: {
      pages: { reached: 2, total: 2 },
      choices: { reached: 1, total: 1 },
      unreached: [],
      unreachable: [],
      unreachedChoices: [],
    },
  });
});

test("finds the faults of the reference books", () => {
  expect(summary(lockKeeper)).toEqual(["warning flag_never_set 8", "warning unreachable_page 11"]);
  expect(summary(traps)).toEqual([
    "error dead_end 2",
    "error endless_loop 5",
    "warning always_refused 4",
    "warning flag_never_set 4",
  ]);
});

test.each([
  ["unreachable_page 3", "no link leads here", [], { 3: page() }],
  ["unreachable_page 999", "damage never comes to 4", [], { 999: page() }],
  ["always_refused 1", "more Luck", [{ effects: [{ action: "spend_luck", amount: 51 }] }]],
  ["never_shown 1", '"Limp"', [{ text: "Limp", show_if: { resource: "damage" } }]],
  ["flag_never_set 1", '"lit"', unless({ flag: "lit" })],
  ["item_never_given 1", '"key"', unless({ item: "key" })],
  ["spell_never_learned 1", '"Glow"', unless({ spell: "Glow" })],
  ["unknown_skill 1", '"Judo"', [{ effects: [{ action: "apply_bonus", skill: "Judo" }] }]],
  [
    "wrong_half 1",
    "Half of 55 is 27",
    [{ opposed_roll: "STR", opponent_skill: { full: 55, half: 28 }, outcomes: OUTCOMES }],
  ],
])("warns of %s: %s", (problem, words, choices, pages) => {
  const book = bookWith(choices, pages);
  expect(summary(book)).toEqual([`warning ${problem}`]);
  expect(checkBook(book).problems[0].message).toContain(words);
});

describe("it follows the sheet, and not only the links", () => {
  test("a page behind an impossible condition is unreachable, and gives nothing", () => {
    const vault = page({ effects: [{ action: "add_inventory", item: "gem" }], goto: 1 });
    const book = {
      counters: { coins: { start: 0, min: 0, max: 9 } },
      pages: bookWith(
        [
          { once: true, id: "beg", effects: [count("coins", 2)] },
          { requires: { counter: "coins", at_least: 3 }, goto: "vault" },
          ...unless({ item: "gem" }),
        ],
        { vault },
      ),
    };
    expect(summary(book)).toEqual([
      "warning always_refused 1",
      "warning item_never_given 1",
      "warning unreachable_page vault",
    ]);
  });

  test("a page whose own effects bring defeat is reached", () => {
    const pit = { ...page({ goto: 1 }), effects: [hurt(4)] };
    expect(summary(bookWith([{ goto: "pit" }], { pit }))).toEqual([]);
  });

  test("a loop is endless only for the sheets that cannot leave it", () => {
    const choices = [{ goto: 3 }, { effects: [{ action: "set_flag", flag: "map" }], goto: 3 }];
    const pages = { 3: page({ goto: 4 }), 4: page({ goto: 3 }, { requires: "map", goto: 2 }) };
    expect(checkBook(bookWith(choices, pages)).problems).toMatchObject([
      { code: "endless_loop", severity: "error", loop: ["3", "4"], route: [{ choice: 2 }] },
    ]);
  });

  test("a loop that damage ends is not endless", () => {
    const fall = page({ roll: "STR", results: { 3: {}, 2: {}, 1: { effects: [hurt(1)] } } });
    expect(summary(bookWith([{ goto: 3 }], { 3: fall }))).toEqual([]);
  });

  test("a page whose choices are used up is a dead end", () => {
    const book = bookWith([{ goto: 3 }], { 3: page({ once: true, id: "look" }) });
    const { message, route } = problemOf(book, "dead_end");
    expect([message, route.length]).toEqual([expect.stringContaining("every choice hidden"), 2]);
  });
});

describe("a route", () => {
  test("gives the Luck and the rolls that it takes", () => {
    expect(problemOf(traps, "dead_end").route).toEqual([
      { page: "1", choice: 2, label: "Left", luck: 52, roll: null, next: "2" },
    ]);
    const roll = { skill: "Stealth", outcome: "failure", level: 2 };
    expect(problemOf(traps, "endless_loop").route).toEqual([
      { page: "1", choice: 3, label: "Right", luck: null, roll: null, next: "4" },
      { page: "4", choice: 1, label: "Roll Stealth", luck: null, roll, next: "5" },
    ]);
  });

  test("is a shortest one, however unlikely", () => {
    const duel = { opposed_roll: "STR", opponent_skill: 0, outcomes: { win: 2, lose: "cell" } };
    const pages = { 3: page({ goto: "cell" }), cell: page({ requires: { item: "file" } }) };
    expect(problemOf(bookWith([{ goto: 3 }, duel], pages), "dead_end").route).toMatchObject([
      { choice: 3, roll: { skill: "STR", outcome: "draw", level: null }, next: "cell" },
    ]);
  });

  test("is empty where the first page is the trap", () => {
    expect(problemOf({ 1: page({}) }, "endless_loop").route).toEqual([]);
  });
});

test("a flag that was meant as an item, or is misspelled, gets a hint", () => {
  const effects = [
    { action: "add_inventory", item: "key" },
    { action: "set_flag", flag: "lantern" },
  ];
  const hintFor = (requires) => problemOf(bookWith([{ effects }, { requires }]), "flag_never_set");
  expect(hintFor("key").message).toContain('write { item: "key" }');
  expect(hintFor("lantren").suggestion).toBe("lantern");
});

describe("a book that does not load", () => {
  test("has its faults reported as errors, with their pages", () => {
    const book = bookWith([{ goto: 7 }], { 3: { txet: "Oops." } });
    expect(checkBook(book)).toMatchObject({ complete: false, states: 0 });
    expect(summary(book)).toEqual(
      expect.arrayContaining(["error unknown_page 1", "error unknown_field 3"]),
    );
  });

  test("keeps their lines if a function reads it", () => {
    const text = "pages:\n  hall:\n    text: A hall.\n    choices:\n      - goto: hal\n";
    expect(checkBook(() => readBook(text)).problems).toMatchObject([
      { code: "unknown_page", page: "hall", line: 5, suggestion: "hall" },
    ]);
  });
});
