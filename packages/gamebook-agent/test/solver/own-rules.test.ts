import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createGame, loadBook } from "../../src/index.js";
import { mapBook } from "../../src/map/index.js";
import { readBook } from "../../src/readers/yaml.js";
import {
  checkBook,
  createAdvisor,
  OptimalPlayerAdapter,
  scoreGame,
  solveBook,
} from "../../src/solver/index.js";
import { pig } from "../pig.js";
import { agentFor, thrownBy } from "../playing.js";
import { count, fixture, gorge, page, WIN } from "./books.js";

const text = (name) => readFileSync(new URL(`../fixtures/${name}.yaml`, import.meta.url), "utf8");
const near = (value) => expect.closeTo(value, 9);
const own = (pages, counters = {}) => ({ sheet: false, counters, pages });
const summary = (book, options) =>
  checkBook(book, options).problems.map((p) => `${p.severity} ${p.code} ${p.page}`);
const set = (counter, value) => ({ action: "set_counter", counter, value });

describe("the troll", () => {
  const odds = fixture("troll-odds");
  const rolled = readBook(
    text("troll").replaceAll("start: 8", "start: 1d6 + 6").replace("start: 10", "start: 2d6 + 12"),
  );

  test("matches the reference, and checks clean", () => {
    const book = readBook(text("troll"));
    expect(solveBook(book)).toMatchObject({ method: "exact", optimal: near(odds.optimal) });
    expect(summary(book)).toEqual([]);
  });

  test("with rolled values is exact by default, and gives the best chance for each", () => {
    const { method, optimal, starts } = solveBook(rolled);
    expect([method, optimal]).toEqual(["exact", near(odds.optimalWithRolledStats)]);
    expect(starts.map(({ name, values }) => `${name} ${values.length}`)).toEqual([
      "skill 6",
      "stamina 11",
      "luck 6",
    ]);
    const weakest = solveBook(rolled, { set: { skill: 7 } }).optimal;
    expect(starts[0].values[0]).toEqual({ value: 7, chance: near(1 / 6), optimal: near(weakest) });
  });

  test("past the limit, names what multiplies its states", () => {
    const options = { stateLimit: 3000 };
    const { multipliers } = solveBook(rolled, { ...options, samples: 50 });
    expect(multipliers.map(({ name }) => name)).toEqual(["stamina", "luck", "skill", "troll"]);
    expect(checkBook(rolled, options).problems.at(-1).message).toContain("the counter stamina");
  });
});

test("a value that is always overwritten before it is read adds no states", () => {
  const roll = { effects: [set("x", "d100")], dice: 0, table: [{ when: "x > 50", goto: 2 }, {}] };
  const book = loadBook(
    own(
      {
        1: page(roll),
        2: page({ ...roll, table: [{ when: "x > 9", goto: 3 }, { goto: 1 }] }),
        3: WIN,
      },
      { x: { start: 0 } },
    ),
  );
  expect(solveBook(book)).toMatchObject({ states: 3, optimal: near(1) });
});

describe("a goal that is no ending", () => {
  const pages = {
    1: page({ dice: "d4", table: [{ when: "roll == 1", goto: "hall" }, { goto: "out" }] }),
    hall: { redirect: [{ goto: "out" }] },
    out: page({ goto: "end" }),
    end: page(),
  };
  const book = loadBook(own(pages));

  test("is reached by passing through it", () => {
    expect(solveBook(book, { goal: "hall" })).toMatchObject({
      optimal: near(0.25),
      randomPlay: { chance: near(0.25), endings: { hall: near(0.25), end: near(0.75) } },
      route: [{ page: "1", choice: 1, row: { number: 1, when: "roll == 1" }, next: "hall" }],
    });
    expect(mapBook(book, { goal: "hall" }).pages[1]).toMatchObject({
      kind: "win",
      chance: near(0.25),
    });
  });

  test("stops an agent, and counts in its score", async () => {
    const advisor = createAdvisor(gorge, { goal: "gorge" });
    const agent = agentFor(gorge, new OptimalPlayerAdapter(advisor), { goal: "gorge" });
    expect(await agent.run()).toMatchObject({ outcome: "goal", page: "gorge", won: true });
    expect(scoreGame(agent.save, advisor)).toMatchObject({ won: true, loss: 0 });
  });
});

test("a point of no return has its route, and how long the reader walks on", () => {
  const book = loadBook({
    1: page({ goto: 2 }),
    2: page(
      { text: "Key", effects: [{ action: "set_flag", flag: "key" }], goto: 3 },
      { text: "Pass by", goto: 3 },
      { text: "Jump", goto: 7 },
    ),
    3: page({ goto: 4 }, { goto: 5 }),
    4: page({ goto: 5 }),
    5: page({ requires: "key", goto: 6 }, { goto: 7 }),
    6: WIN,
    7: page(),
  });
  expect(solveBook(book).pointsOfNoReturn).toMatchObject([
    {
      page: "2",
      choice: 2,
      label: "Pass by",
      route: [{ page: "1", next: "2" }],
      turns: { min: 2, max: 3 },
    },
  ]);
});

test("a draft is solved and mapped as far as its stubs, and fails its check", () => {
  const draft = { 1: page({ goto: 2 }, { goto: "cave" }), 2: WIN };
  const book = loadBook(draft, { draft: true });
  expect(solveBook(book)).toMatchObject({
    optimal: 1,
    stubs: { cave: 0.5 },
    randomPlay: { unfinished: 0.5 },
  });
  expect(mapBook(book).pages.at(-1)).toMatchObject({ id: "cave", kind: "stub", chance: 0.5 });
  expect(checkBook(draft)).toMatchObject({
    complete: true,
    problems: [{ code: "unknown_page", severity: "error" }],
  });
});

describe("a check finds", () => {
  const X = { x: { start: 0 } };
  test.each([
    [
      "warning flag_never_read 1",
      own({ 1: page({ effects: [{ action: "set_flag", flag: "f" }], goto: 2 }), 2: WIN }),
    ],
    [
      "warning item_never_read 1",
      own({ 1: page({ effects: [{ action: "add_inventory", item: "i" }], goto: 2 }), 2: WIN }),
    ],
    [
      "warning counter_never_read 1",
      own({ 1: page({ effects: [count("x")], goto: 2 }), 2: WIN }, X),
    ],
    [
      "error missing_result 1",
      own({ 1: page({ dice: "d6", table: [{ when: "roll < 6", goto: 2 }] }), 2: WIN }),
    ],
    [
      "error not_finite 1",
      own({ 1: page({ goto: 2 }, { effects: [set("x", "1 / x")], goto: 2 }), 2: WIN }, X),
    ],
    [
      "error redirect_loop 3",
      own({ 1: page({ goto: 2 }, { goto: 3 }), 2: WIN, 3: { redirect: [{ goto: 3 }] } }),
    ],
  ])("%s", (problem, book) => {
    expect(summary(book)).toEqual([problem]);
  });

  test("a fault in a condition, with the way to it, and counts that game as lost", () => {
    const book = loadBook(
      own(
        { 1: page({ goto: 2 }, { goto: 3 }), 2: WIN, 3: page({ requires: "1 / x > 0", goto: 2 }) },
        X,
      ),
    );
    const fault = {
      code: "not_finite",
      place: "page 3, choice 1, requires",
      route: [{ choice: 2 }],
    };
    expect(checkBook(book).problems[0]).toMatchObject(fault);
    expect(solveBook(book)).toMatchObject({ faults: [fault], randomPlay: { chance: 0.5 } });
  });

  test("a goal that no play reaches", () => {
    const book = own(
      { 1: page({ requires: "x > 0", goto: 2 }, { goto: 3 }), 2: WIN, 3: page() },
      X,
    );
    expect(summary(book)).toContain("error unreachable_goal 2");
    expect(summary(book, { set: { x: 1 } })).toEqual([]);
  });

  test("a sword that is sold for less than its price, unless it is spent for", () => {
    const [problem] = checkBook(readBook(text("shop"))).problems;
    expect(problem).toMatchObject({
      code: "counter_overdrawn",
      line: 8,
      message: expect.stringMatching(/5 coins.* 3/),
    });
    expect(summary(readBook(text("shop").replace("start: 3", "start: 5")))).toEqual([]);
    const spent = text("shop").replace("add_counter", "spend_counter").replace("-5", "5");
    expect(summary(readBook(spent))).toContain("warning always_refused 1");
  });

  test("a roll of a skill that no sheet can have, which no command gets past", () => {
    const error = thrownBy(() => readBook(text("two-dice"), { draft: true }));
    expect(error).toMatchObject({
      code: "unknown_skill",
      message: expect.stringContaining('"dice"'),
    });
  });
});

describe("a story on an engine of its own", () => {
  /** The chance of bringing a pot to 10. */
  const rising = (pot) =>
    pot >= 10 ? 1 : [2, 3, 4, 5, 6].reduce((sum, face) => sum + rising(pot + face), 0) / 6;

  test("is solved, for its wins or a page that it only passes through", () => {
    expect(solveBook(pig)).toMatchObject({ method: "exact", optimal: near(rising(0)) });
    expect(solveBook(pig, { goal: "bank" })).toMatchObject({
      optimal: near(rising(0)),
      route: { length: 3 },
    });
    expect(solveBook(pig, { goal: [] }).optimalByEnding).toEqual({
      rich: near(rising(0)),
      bust: near(1),
    });
  });

  test("is checked and mapped", () => {
    expect(summary(pig)).toEqual(["warning unreachable_page attic"]);
    const { pages, links } = mapBook(pig);
    expect(pages.map(({ kind }) => kind)).toEqual(["start", "page", "win", "ending", "page"]);
    expect(pages[1].chance).toEqual(near(solveBook(pig).randomPlay.chance));
    expect(links.map(({ from, to }) => `${from} ${to}`)).toEqual([
      "table bust",
      "table bank",
      "bank rich",
    ]);
  });

  test("gives hints, and scores a greedy player", async () => {
    const advisor = createAdvisor(pig);
    expect(advisor.advise({ ...createGame(pig).game, sheet: 10 }).best).toBe(2);
    const agent = agentFor(pig);
    await agent.run();
    const { won, decisions } = scoreGame(agent.save, advisor);
    expect([won, decisions.at(-1).loss]).toEqual([false, near(1 / 6)]);
  });
});
