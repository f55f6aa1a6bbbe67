import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadGame, playTurn, replayGame, undoTurn } from "../src/index.js";
import { readBook } from "../src/readers/yaml.js";
import { agentFor, bookWith, frozen, saveAfter, thrownBy } from "./playing.js";

const market = readBook(
  readFileSync(new URL("fixtures/stored/book-v1.yaml", import.meta.url), "utf8"),
);

const UNDO = { command: "undo" };
const seeds = fc.oneof(fc.nat(), fc.string());
const choices = fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 20, size: "max" });
const forAll = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 1, numRuns: 100 });

const CLIMB = { text: "Climb", roll: "STR", results: { 3: { text: "Up." }, 2: { text: "Down." } } };
const LEFT = { text: "Left", goto: "hall" };
const RIGHT = { text: "Right", goto: "a" };
const HALL = { hall: { text: "A hall.", choices: [CLIMB] } };

const house = (start = [CLIMB, LEFT, RIGHT], header = {}) =>
  bookWith(start, { pages: HALL, ...header });
const houseSave = () => saveAfter(house(), [1, { choice: 2, reason: "It is lit." }, 1]);

describe("a save", () => {
  test("resumes into the game that the unbroken one would have been", () =>
    forAll(seeds, choices, choices, async (seed, before, after) => {
      const save = loadGame(await saveAfter(market, before, { seed }));
      expect(await saveAfter(market, after, { save: frozen(save) })).toEqual(
        await saveAfter(market, [...before, ...after], { seed }),
      );
    }));

  test("opens after the author adds text, pages, choices, skills and counters", async () => {
    const edited = house([RIGHT], {
      skills: { Whistle: 45 },
      counters: { coins: { start: 2, min: 0, max: 5 } },
      pages: {
        hall: { text: "{coins} coins.", choices: [{ goto: "new" }, CLIMB] },
        new: { text: "N" },
      },
    });
    const { cockpit } = agentFor(edited, undefined, { save: loadGame(await houseSave()) });
    expect(cockpit).toMatchObject({ page: "hall", text: "2 coins.", turns: 3 });
    expect([cockpit.choices.length, cockpit.sheet.skills.common.Whistle.full]).toEqual([2, 45]);
  });

  test("brings a counter within its new bounds", async () => {
    const upTo = (max) => bookWith([{}], { counters: { coins: { start: max, min: 0, max } } });
    const save = await saveAfter(upTo(9), []);
    expect(agentFor(upTo(3), undefined, { save }).save.sheet.counters).toEqual({ coins: 3 });
  });

  test("says so if its page is gone", async () => {
    const save = await houseSave();
    expect(thrownBy(() => agentFor(bookWith([]), undefined, { save }))).toMatchObject({
      code: "unknown_page",
      message: expect.stringContaining('"hall", which the book no longer has'),
    });
  });

  test("keeps unknown fields through play and undo", async () => {
    const save = await houseSave();
    for (const part of [save, save.sheet, save.character, save.history[0]]) part.mine = [1];
    const later = await saveAfter(house(), [1, 1, UNDO], { save: loadGame(save) });
    const parts = [later, later.sheet, later.character, later.history[0]];
    expect([later.turns, ...parts.map(({ mine }) => mine)]).toEqual([4, [1], [1], [1], [1]]);
  });

  test.each([
    [{ version: 2, page: 5 }, "newer_version"],
    [{ format: "oddsmith/room" }, "wrong_format"],
    [{ rng: [0, 0, 0, 0] }, "invalid_rng_state"],
    [{ rng: [1, 2] }, "invalid_rng_state"],
    [{ sheet: undefined }, "missing_field"],
    [{ turns: -1 }, "out_of_range"],
    [{ history: [{ kind: "sneezed" }] }, "unknown_value"],
  ])("with %j is refused as %s", async (change, code) => {
    const save = { ...(await houseSave()), ...change };
    expect(thrownBy(() => loadGame(save)).code).toBe(code);
  });
});

describe("undo", () => {
  test("gives back the save from before the last choice that was made, dice and all", () =>
    forAll(seeds, choices, async (seed, decisions) => {
      const save = await saveAfter(market, [1, ...decisions], { seed });
      const turns = save.history.filter(({ kind }) => kind.startsWith("choice_"));
      const kept = turns.findLastIndex(({ kind }) => kind === "choice_made");
      expect(undoTurn(frozen(save), market)).toEqual(
        await saveAfter(market, [1, ...decisions].slice(0, kept), { seed }),
      );
    }));

  test("with no choice to take back leaves a notice until the next decision", async () => {
    const agent = agentFor(house(), undefined);
    await agent.act(UNDO);
    expect(agent.cockpit.notice.code).toBe("nothing_to_undo");
    await agent.act(1);
    expect(agent.cockpit.notice).toBeNull();
  });
});

describe("replay", () => {
  test("tells the same events", () =>
    forAll(seeds, choices, async (seed, decisions) => {
      const save = await saveAfter(market, decisions, { seed });
      expect(replayGame(save, market).flatMap(({ events }) => events)).toEqual(save.history);
    }));

  test.each([
    ["adds a choice in front", [{ text: "Sing" }, CLIMB, LEFT, RIGHT], [3, "Left"]],
    ["adds a choice that does the same", [CLIMB, { ...LEFT, text: "West" }, LEFT], [3, "Left"]],
    ["rewords and moves it", [{ ...LEFT, text: "West" }, CLIMB], [1, "West"]],
    ["rewords a result", [{ ...CLIMB, results: { 3: {}, 2: {} } }, LEFT], [2, "Left"]],
    ["changes a choice that was not taken", [CLIMB, LEFT, { ...RIGHT, goto: "b" }], [2, "Left"]],
  ])("follows a choice after the author %s", async (_, start, [choice, label]) => {
    const save = await houseSave();
    const [made] = replayGame(save, house(start))[2].events;
    expect(made).toMatchObject({ choice, label, reason: "It is lit." });
    expect(undoTurn(save, house(start))).toEqual(undoTurn(save, house()));
  });

  test.each([
    ["a roll", house([{ ...CLIMB, bonus_dice: 1 }, LEFT])],
    ["a value", house(undefined, { characteristics: { STR: 51 } })],
    ["the starting sheet", house(undefined, { equipment: ["rope"] })],
    ["the start", house(undefined, { start: "hall" })],
    ["an effect", house([CLIMB, { ...LEFT, effects: [{ action: "spend_luck", amount: 1 }] }])],
    ["a requirement", house([CLIMB, { ...LEFT, requires: "key" }, { ...LEFT, text: "West" }])],
    ["where two choices lead", house([CLIMB, { ...LEFT, goto: "a" }, { ...RIGHT, goto: "hall" }])],
    ["the choices, by taking one out", house([CLIMB, RIGHT])],
  ])("and undo refuse after the author changes %s", async (_, book) => {
    const save = await houseSave();
    expect(thrownBy(() => replayGame(save, book)).code).toBe("rules_changed");
    const agent = agentFor(book, undefined, { save });
    await agent.act(UNDO);
    expect([agent.cockpit.notice.code, agent.save]).toEqual([
      "rules_changed",
      { ...save, book: agent.save.book },
    ]);
  });

  test("refuses after the occupation that the game began with is gone", async () => {
    const save = await houseSave();
    save.character.occupation = "Chef";
    expect(thrownBy(() => replayGame(save, house())).code).toBe("rules_changed");
  });

  test("does not blame the book for turns that the history lacks", async () => {
    const { game } = playTurn(await houseSave(), house(), 1);
    expect(thrownBy(() => replayGame(game, house())).code).toBe("incomplete_history");
  });
});
