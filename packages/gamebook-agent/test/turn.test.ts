import { describe, expect, test } from "vitest";
import {
  allowedChoices,
  Cockpit,
  createGame,
  loadBook,
  outcomeOf,
  playTurn,
} from "../src/index.js";
import { bookWith, frozen, playFaces, playThrough, thrownBy } from "./playing.js";

const STAY = { 3: {}, 2: {} };
const flag = (name) => ({ action: "set_flag", flag: name });
const damage = (amount) => ({ action: "take_damage", amount });
const spend = (what, amount) => ({ action: `spend_${what}`, amount });
const byOccupation = (paths, fields = {}) => ({ conditional_on: "occupation", paths, ...fields });
const cockpitAfter = (book, choices = []) => new Cockpit(playThrough(book, choices).game, book);
const labelsAfter = (book, choices) =>
  cockpitAfter(book, choices).choices.map(({ label }) => label);

describe("a turn", () => {
  test("goes: occupation, effects, roll, result, goto, the new page's effects", () => {
    const success = { text: "Yes.", effects: [flag("result")], goto: "next" };
    const choice = { effects: [flag("own")], roll: "Medicine", results: { 3: success, 2: {} } };
    const pages = { next: { text: "Next.", effects: [flag("page")] } };
    const book = bookWith([{ ...choice, "set-occupation": "Nurse" }], { pages });
    const { events } = playFaces(book, [0, 0, 7, 0]);
    expect(events.map((event) => event.flag ?? event.kind).join(" ")).toBe(
      "occupation_set own roll result_text result page_entered page",
    );
  });

  test("sets a path's occupation before the effects of its choice", () => {
    const paths = { default: { "set-occupation": "Nurse", effects: [spend("magic", 1)] } };
    const book = bookWith([byOccupation(paths, { effects: [spend("magic", 2)] })]);
    expect(playThrough(book, [1]).game.sheet.magicPoints).toBe(9);
  });

  test("applies a page's effects at the start and on each goto, but not on staying", () => {
    const effects = [{ action: "add_counter", counter: "visits", amount: 1 }];
    const choices = [{ goto: "start" }, { roll: "STR", results: STAY }, { text: "Wait" }];
    const book = loadBook({
      counters: { visits: { start: 0, min: 0, max: 9 } },
      pages: { start: { text: "Visit {visits}, {{visits}}.", effects, choices } },
    });
    expect(cockpitAfter(book, [1, 2, 3]).text).toBe("Visit 2, {visits}.");
  });

  test("changes nothing that it was given, and keeps fields that it does not know", () => {
    const book = bookWith([{ "set-occupation": "Nurse", roll: "STR", results: STAY }]);
    const game = frozen({ ...createGame(book).game, mine: 1 });
    const step = playTurn(game, book, 1);
    expect(step).toEqual(playTurn(JSON.parse(JSON.stringify(game)), book, 1));
    expect(step.game).toMatchObject({ turns: 1, mine: 1 });
  });

  test("names a misspelled option", () => {
    expect(thrownBy(() => createGame(bookWith([]), { sead: 2 })).problems).toMatchObject([
      { code: "unknown_field", suggestion: "seed" },
    ]);
  });
});

describe("paths", () => {
  const paths = {
    Nurse: { goto: "a" },
    "Police Officer": { requires: "cuffs", goto: "b" },
    default: { goto: "c" },
  };

  test.each([
    ["Nurse", [], "a"],
    ["Police Officer", ["cuffs"], "b"],
    ["Police Officer", [], "c"],
    ["Social Worker", [], "c"],
    [null, [], "c"],
  ])("lead a %s with the flags %j to %s", (occupation, flags, page) => {
    const book = bookWith([byOccupation(paths)], { flags });
    expect(playThrough(book, [1], { occupation }).game.page).toBe(page);
  });
});

describe("a refusal", () => {
  const roll = { roll: "STR", results: { 3: "a", 2: "b" } };

  test.each([
    ["no_path", byOccupation({ "Social Worker": roll })],
    ["requirement_not_met", { ...roll, requires: "key" }],
    ["requirement_not_met", byOccupation({ Nurse: { ...roll, requires: "key" } })],
    ["requirement_not_met", byOccupation({ default: { ...roll, requires: "key" } })],
    ["requirement_not_met", byOccupation({ Nurse: roll }, { requires: "key" })],
    ["occupation_already_set", { ...roll, "set-occupation": "Social Worker" }],
    ["occupation_already_set", { effects: [{ action: "set-occupation", value: "Nurse" }] }],
    ["not_enough_luck", { ...roll, effects: [flag("x"), spend("luck", 40), spend("luck", 40)] }],
    ["not_enough_magic", { ...roll, effects: [spend("magic", 6), spend("magic", 7)] }],
  ])("for %s adds an error line and a turn, and nothing else: %j", (code, choice) => {
    const book = bookWith([choice, { goto: "a" }]);
    const { game } = createGame(book, { occupation: "Nurse" });
    const step = playTurn(game, book, 1);
    expect(step.game).toEqual({ ...game, turns: 1 });
    expect(step.events).toMatchObject([
      { kind: "choice_refused", refusal: { code }, text: expect.stringMatching(/^\[ERROR\] /) },
    ]);
    expect(allowedChoices(game, book)).toEqual([2]);
  });

  test.each([0, -1, 2])("meets choice %i of 1", (choice) => {
    const [event] = playThrough(bookWith([{ goto: "a" }]), [choice]).events;
    expect(event.refusal.code).toBe("no_such_choice");
  });

  test("does not meet a cost that takes all there is, or one that does not apply", () => {
    const unpaid = { ...spend("luck", 99), condition: { item: "curse" } };
    const book = bookWith([{ effects: [spend("luck", 50), spend("magic", 10), unpaid] }]);
    expect(playThrough(book, [1]).game.sheet).toMatchObject({ luck: 0, magicPoints: 0 });
  });

  test("says what is needed, or what the author wrote", () => {
    const requires = { all: [{ item: "key" }, { any: ["brave", { skill: "Law", at_least: 50 }] }] };
    const book = bookWith([{ requires }, { requires, refusal_text: "Locked." }]);
    expect(cockpitAfter(book).choices.map(({ refusal }) => refusal.message)).toEqual([
      "It needs the item key and (the flag brave or Law of at least 50).",
      "Locked.",
    ]);
  });
});

describe("choices", () => {
  test("with no text are labeled by what they do", () => {
    const book = bookWith([
      { goto: "a" },
      { roll: "Stealth", results: STAY },
      { luck_roll: true, results: STAY },
      byOccupation({ Nurse: { text: "Bandage", goto: "a" } }),
    ]);
    expect(labelsAfter(book)).toEqual(["Continue", "Roll Stealth", "Roll Luck", "Bandage"]);
  });

  test("keep their numbers while refused, and have none while hidden", () => {
    const book = bookWith([
      { text: "Hidden", show_if: "lit", goto: "a" },
      { text: "Refused", requires: "never" },
      { text: "Light", effects: [flag("lit")] },
    ]);
    expect(labelsAfter(book)).toEqual(["Refused", "Light"]);
    expect(labelsAfter(book, [2])).toEqual(["Hidden", "Refused", "Light"]);
    expect(playThrough(book, [2, 1]).game.page).toBe("a");
  });

  test("that are once-only go when taken, but not when refused, and are known by id", () => {
    const drink = { text: "Drink", id: "drink", once: true, requires: "cup" };
    const fetch = { text: "Fetch", effects: [flag("cup")] };
    const book = bookWith([drink, fetch]);
    expect(labelsAfter(book, [1, 2])).toEqual(["Drink", "Fetch"]);
    const { game } = playThrough(book, [2, 1]);
    const edited = bookWith([{ text: "Sing", id: "sing", once: true }, fetch, drink]);
    expect(new Cockpit(game, edited).choices.map(({ label }) => label)).toEqual(["Sing", "Fetch"]);
  });
});

describe("text", () => {
  test("shows a paragraph only while its condition holds", () => {
    const text = ["Always.", { text: "Wet.", show_if: "wet" }];
    const book = loadBook({ 1: { text, choices: [{ effects: [flag("wet")] }] } });
    expect([cockpitAfter(book).text, cockpitAfter(book, [1]).text]).toEqual([
      "Always.",
      "Always.\n\nWet.",
    ]);
  });

  test("shows a counter in a label, a refusal and a result", () => {
    const book = bookWith(
      [
        { text: "Bet {n}", roll: "STR", results: { 3: { text: "Won {n}." }, 2: {} } },
        { requires: "never", refusal_text: "Only {n}." },
      ],
      { counters: { n: { start: 7, min: 0, max: 9 } } },
    );
    const [bet, refused] = cockpitAfter(book).choices;
    const { text } = playFaces(book, [0, 5]).events[1];
    expect([bet.label, refused.refusal.message, text]).toEqual(["Bet 7", "Only 7.", "Won 7."]);
  });

  test("keeps its braces in a book with no counters", () => {
    expect(cockpitAfter(loadBook({ 1: { text: "{a} {{b}}" } })).text).toBe("{a} {{b}}");
  });
});

describe("defeat", () => {
  const fatal = [damage(9), { action: "heal_damage", amount: 4 }];
  const first = { text: "A", choices: [{ effects: [damage(4)] }] };

  test.each([
    [{ effects: fatal, goto: "a" }, []],
    [{ effects: fatal, roll: "STR", results: { 3: "a", 2: "b" } }, []],
    [{ roll: "STR", results: { 3: { effects: fatal, goto: "a" }, 2: {} } }, [0, 5]],
    [{ goto: "pit" }, []],
  ])("stops the turn at once: %j", (choice, faces) => {
    const book = bookWith([choice], { pages: { pit: { text: "Pit.", effects: fatal } } });
    const end = playFaces(book, faces);
    expect([end.page, end.sheet.damage, outcomeOf(end, book)]).toEqual(["defeat", 4, "defeat"]);
  });

  test.each([
    ["999", { 1: first, 999: { text: "Z" } }],
    ["defeat", { 1: first }],
    ["defeat", { pages: { 1: first, 999: { text: "Z" } } }],
    ["grave", { defeat: "grave", pages: { 1: first, grave: { text: "Z" } } }],
  ])("leads to page %s in %j", (page, definition) => {
    expect(cockpitAfter(loadBook(definition), [1])).toMatchObject({ page, outcome: "defeat" });
  });
});

test.each([
  ["ending", { text: "A" }],
  ["ending", { text: "A", choices: [] }],
  ["dead_end", { text: "A", choices: [{ requires: "key" }] }],
  ["dead_end", { text: "A", choices: [{ show_if: "key" }] }],
  [null, { text: "A", choices: [{ requires: "key" }, {}] }],
])("the outcome is %s on %j", (outcome, page) => {
  expect(cockpitAfter(loadBook({ 1: page })).outcome).toBe(outcome);
});

test.each(["__proto__", "constructor", "São João"])("%s works as every kind of name", (name) => {
  const effects = [
    { action: "add_counter", counter: name, amount: 1 },
    { action: "gain_skill", skill: name },
    flag(name),
  ];
  const onward = byOccupation({ [name]: { requires: name, goto: name } });
  const book = bookWith([{ id: name, once: true, "set-occupation": name, effects }, onward], {
    counters: { [name]: { start: 0, min: 0, max: 9 } },
    occupations: { [name]: {} },
    pages: { [name]: { text: `{${name}}` } },
  });
  const { page, text, sheet } = cockpitAfter(book, [1, 1]);
  expect([page, text]).toEqual([name, "1"]);
  expect(Object.entries(sheet.skills.expert)).toEqual([[name, { full: 60, half: 30 }]]);
});
