import { describe, expect, test } from "vitest";
import {
  Cockpit,
  createGame,
  formatCockpit,
  formatEvent,
  loadBook,
  loadGame,
  outcomeOf,
  playTurn,
  replayGame,
  undoTurn,
} from "../src/index.js";
import { agentFor, bookWith, playThrough, saveAfter, thrownBy } from "./playing.js";

const add = (counter, amount) => ({ action: "add_counter", counter, amount });
const spend = (counter, amount) => ({ action: "spend_counter", counter, amount });
const own = (choices, counters = {}, pages = {}) =>
  bookWith(choices, { sheet: false, counters, pages });
const cockpitOf = (book, options) => new Cockpit(playThrough(book, [], options).game, book);
const refusalsOf = (book) => cockpitOf(book).choices.map(({ refusal }) => refusal?.code ?? null);
const problemsOf = (load) =>
  thrownBy(load).problems.map(({ code, place, path }) => `${code} ${place ?? path}`);
const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

describe("a formula", () => {
  test("gives a starting value, from its dice and the counters before it", () => {
    const book = own([{}], { most: { start: "1d6 + 6" }, now: { start: "most / 2" } });
    const seen = new Set();
    for (const seed of SEEDS) {
      const { game, events } = createGame(book, { seed });
      const { most, now } = game.sheet.counters;
      const rolls = [{ dice: "1d6", faces: [most - 6], total: most - 6 }];
      expect(events[0]).toEqual({
        kind: "dice_rolled",
        formula: "1d6 + 6",
        rolls,
        total: most,
        counter: "most",
      });
      expect(now).toBe(Math.floor(most / 2));
      seen.add(most);
    }
    expect(seen.size).toBe(6);
  });

  test.each([
    ["x / 2", 10],
    ["-x / 2", 3],
    ["flag.lit + item.rope * 2 + counter['two words']", 14],
    ["100", 20],
  ])("%s is rounded down and added, within the counter's bounds", (amount, total) => {
    const counters = { x: { start: 7, max: 20 }, "two words": { start: 4 } };
    const book = bookWith([{ effects: [add("x", amount)] }], {
      counters,
      flags: ["lit"],
      equipment: ["rope"],
    });
    expect(playThrough(book, [1]).game.sheet.counters.x).toBe(total);
  });

  test("reads and changes the built-in sheet, where a counter has not taken the name", () => {
    const effects = [
      { action: "take_damage", amount: "STR / 25 - luck" },
      { action: "heal_damage", amount: "-5" },
    ];
    const book = bookWith([{ effects }], { counters: { luck: { start: 1 } } });
    expect(playThrough(book, [1]).game.sheet.damage).toBe(1);
  });

  test("is a condition, unless the book sets a flag of that name", () => {
    const choices = ["x > 2", "x == 2", "y", "a>b"].map((requires) => ({ requires }));
    const book = bookWith(choices, { counters: { x: { start: 3 } }, flags: ["a>b"] });
    expect(refusalsOf(book)).toEqual([null, "requirement_not_met", "requirement_not_met", null]);
    expect(cockpitOf(book).choices[1].refusal.message).toBe("It needs x == 2.");
  });

  test.each([
    [{ requires: "stamna > 2" }, "unknown_name page start, choice 1, requires"],
    [{ requires: "stamina = 2" }, "invalid_formula page start, choice 1, requires"],
    [{ requires: "d6 > 2" }, "invalid_formula page start, choice 1, requires"],
    [{ requires: "luck > 2" }, "unknown_name page start, choice 1, requires"],
    [{ effects: [add("stamina", "roll")] }, "unknown_name page start, choice 1, effect 1, amount"],
    [{ dice: "d6" }, "missing_field page start, choice 1, table"],
    [{ dice: "d6", table: [{}], goto: "a" }, "conflicting_fields page start, choice 1"],
    [{ dice: "d6", table: [{}, { goto: "a" }] }, "conflicting_fields page start, choice 1, row 2"],
    [
      { dice: "d6", table: [{ when: "tired" }] },
      "unknown_condition page start, choice 1, row 1, when",
    ],
    [
      { effects: [{ action: "take_damage", amount: 1 }] },
      "conflicting_fields page start, choice 1, effect 1, action",
    ],
  ])("in %j is refused as %s", (choice, problem) => {
    expect(problemsOf(() => own([choice], { stamina: { start: 1 } }))).toEqual([problem]);
  });

  test("may not start a counter from one that is rolled after it", () => {
    const counters = { now: { start: "most" }, most: { start: "d6" } };
    expect(problemsOf(() => own([{}], counters))).toEqual(["unknown_name counters,now,start"]);
  });

  test("that divides by 0 stops the turn with its text, and loses nothing", async () => {
    const agent = agentFor(own([{ effects: [add("x", "1 / x")] }], { x: { start: 0 } }));
    const before = agent.save;
    await expect(agent.run()).rejects.toMatchObject({
      code: "not_finite",
      message: expect.stringContaining("1 / x"),
    });
    expect(agent.save).toEqual(before);
  });
});

describe("a table", () => {
  const table = [
    { when: "roll >= 10", goto: "a" },
    { when: "roll >= 7", text: "Only {roll}.", effects: [add("harm", "10 - roll")] },
    { goto: "c" },
  ];
  const book = own([{ dice: "2d6 + cool", table }], { cool: { start: 1 }, harm: { start: 0 } });

  test("takes the first row that holds, whose text and effects read the roll", () => {
    for (const seed of SEEDS) {
      const { game, events } = playThrough(book, [1], { seed });
      const { total, rolls } = events[1];
      expect(total).toBe(rolls[0].faces[0] + rolls[0].faces[1] + 1);
      const isMixed = total >= 7 && total < 10;
      expect(game.page).toBe(isMixed ? "start" : ["c", "a"][Number(total >= 10)]);
      expect(game.sheet.counters.harm).toBe(isMixed ? 10 - total : 0);
      if (isMixed) expect(events[2].text).toBe(`Only ${total}.`);
    }
  });

  test("shows each row's chance before the choice, and the dice after it", () => {
    const chances = cockpitOf(book).choices[0].dice.rows.map(({ chance }) => chance * 36);
    expect(chances).toEqual([10, 16, 10].map((count) => expect.closeTo(count, 9)));
    expect(formatCockpit(cockpitOf(book))).toBe(
      "Start.\n\ncool 1 | harm 0\n\n[1] Roll 2d6 + cool (roll 2d6 + cool; roll >= 10: 28%; roll >= 7: 44%; otherwise: 28%)",
    );
    expect(formatEvent(playThrough(book, [1]).events[1])).toMatch(
      /^2d6 \+ cool: rolled \[\d \d\], which makes \d+\.$/,
    );
  });

  test("is saved and replayed, after a trip to a worker", async () => {
    const save = loadGame(await saveAfter(book, [1, 1]));
    expect(replayGame(save, structuredClone(book)).flatMap(({ events }) => events)).toEqual(
      save.history,
    );
  });
});

describe("a redirect", () => {
  test("is followed after the page's effects, with no turn spent", () => {
    const pit = {
      text: "A pit.",
      effects: [add("hp", -1)],
      redirect: [{ when: "hp <= 0", goto: "on" }],
      choices: [{ goto: "pit" }],
    };
    const on = { text: "All goes dark.", redirect: [{ text: "Later…", goto: "a" }] };
    const book = own([{ goto: "pit" }], { hp: { start: 2 } }, { pit, on });
    expect(playThrough(book, [1]).game.page).toBe("pit");
    const { game, events } = playThrough(book, [1, 1]);
    expect([game.page, game.turns, book.endings.includes("on")]).toEqual(["a", 2, false]);
    expect(events.flatMap(({ text }) => text ?? [])).toEqual(["All goes dark.", "Later…"]);
  });

  test("that goes round for ever is an error", () => {
    const book = own(
      [{ goto: "x" }],
      {},
      { x: { redirect: [{ goto: "y" }] }, y: { redirect: [{ goto: "x" }] } },
    );
    expect(thrownBy(() => playThrough(book, [1])).code).toBe("redirect_loop");
  });
});

describe("a cost", () => {
  const SHORT = "not_enough_counter";
  test.each([
    [[spend("coins", 3)], null],
    [[spend("coins", 4)], SHORT],
    [[spend("coins", 2), spend("coins", 2)], SHORT],
    [[add("coins", 1), spend("coins", 4)], null],
    [[spend("coins", "d3")], null],
    [[spend("coins", "d4")], SHORT],
    [[spend("credit", 5)], null],
    [[spend("credit", 6)], SHORT],
    [[{ ...spend("coins", 9), condition: "coins > 5" }], null],
  ])("of %j is %s", (effects, code) => {
    expect(
      refusalsOf(own([{ effects }], { coins: { start: 3 }, credit: { start: 0, min: -5 } })),
    ).toEqual([code]);
  });

  test("is judged after the effects that come before it", () => {
    const costly = (action) => ({
      effects: [
        { action, flag: "f" },
        { action: "spend_magic", amount: 9, condition: "f" },
      ],
    });
    expect(refusalsOf(bookWith([costly("set_flag")], { magic_points: 2 }))).toEqual([
      "not_enough_magic",
    ]);
    expect(refusalsOf(bookWith([costly("clear_flag")], { magic_points: 2, flags: ["f"] }))).toEqual(
      [null],
    );
  });

  test("is not that of a second occupation in the same choice, which does nothing", () => {
    const effects = ["Nurse", "Social Worker"].map((value) => ({
      action: "set-occupation",
      value,
    }));
    expect(playThrough(bookWith([{ effects }]), [1]).game.sheet.occupation).toBe("Nurse");
  });

  test("in a row stops at the counter's least value", () => {
    const book = own([{ dice: 1, table: [{ effects: [spend("coins", 9)] }] }], {
      coins: { start: 3 },
    });
    expect(playThrough(book, [1]).game.sheet.counters.coins).toBe(0);
  });
});

test("a hidden counter shows in neither the sheet nor the history", async () => {
  const book = own([{ effects: [add("doom", "d6")] }], { doom: { start: "d6", hidden: true } });
  const agent = agentFor(book);
  await agent.act(1);
  const { position: _, ...shown } = agent.cockpit;
  expect(agent.save.sheet.counters.doom).toBeGreaterThan(1);
  expect(JSON.stringify(shown)).not.toMatch(/doom|d6/);
});

test("the built-in sheet shows only in a book that uses it", () => {
  const isShown = (book) => formatCockpit(cockpitOf(book)).includes("Luck");
  const books = [
    own([{}]),
    bookWith([{}]),
    bookWith([{}], { luck: 9 }),
    bookWith([{ requires: "full_health" }]),
  ];
  expect(books.map(isShown)).toEqual([false, false, true, true]);
});

test("a save gets the counters that the author has added since, rolled once", async () => {
  const save = await saveAfter(own([{}]), [1]);
  const resumed = () =>
    agentFor(own([{}], { gold: { start: "d6 + 10" } }), undefined, { save }).save;
  expect(resumed().sheet.counters.gold).toBeGreaterThan(10);
  expect(resumed()).toEqual(resumed());
});

test("a chapter starts on its own page, with its own values, and can be undone", async () => {
  const book = own(
    [{}],
    { skill: { start: "d6" }, twice: { start: "skill * 2" } },
    { later: { text: "L", choices: [{ goto: "a" }] } },
  );
  const save = await saveAfter(book, [1], { start: "later", set: { skill: 9 } });
  const undone = undoTurn(loadGame(save), book);
  expect([save.page, undone.page, undone.sheet.counters]).toEqual([
    "a",
    "later",
    { skill: 9, twice: 18 },
  ]);
});

test("a draft plays as far as a stub, and is refused where it is not asked for", () => {
  const draft = { 1: { text: "A", choices: [{ goto: 2 }] } };
  const book = loadBook(draft, { draft: true });
  expect([book.stubs, book.endings]).toEqual([["2"], ["defeat"]]);
  expect(outcomeOf(playTurn(createGame(book).game, book, 1).game, book)).toBe("stub");
  expect(thrownBy(() => loadBook(draft)).code).toBe("unknown_page");
});

test("a counter that an edit takes out leaves the sheet of a saved game", () => {
  const gold = { start: 2 };
  const { game } = playThrough(own([{ goto: "start" }], { gold, salt: { start: 1 } }), []);
  expect(new Cockpit(game, own([{ goto: "start" }], { gold })).sheet.counters).toEqual({ gold: 2 });
});
