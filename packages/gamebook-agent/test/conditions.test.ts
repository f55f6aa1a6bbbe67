import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { allowedChoices, Cockpit, createGame, loadBook } from "../src/index.js";
import { readBook } from "../src/readers/yaml.js";
import { checkBook, solveBook } from "../src/solver/index.js";
import { bookWith, playThrough, thrownBy } from "./playing.js";

const fixture = (name) =>
  readBook(readFileSync(new URL(`fixtures/${name}.yaml`, import.meta.url), "utf8"));

const HEADER = {
  flags: ["lit", "salt and pepper"],
  equipment: ["iron key"],
  counters: { gold: { start: 3 }, debt: { start: 0 } },
};

describe("a condition in text", () => {
  test.each(["flag-formula", "not-item"])("is a formula in %s.yaml", (name) => {
    expect(solveBook(fixture(name))).toMatchObject({ method: "exact", optimal: 1 });
  });

  test.each([
    ["flag.lit", true],
    ["!flag.lit", false],
    ["NOT lit", false],
    ["(lit)", true],
    ["item['iron key'] and lit", true],
    ["debt || gold", true],
    ["gold", true],
    ["debt", false],
    ["gold % 2", true],
    ["gold - 1", true],
    ["min(gold, debt)", false],
    ["salt and pepper", true],
    ["not written-yet", undefined],
  ])("%j holds: %s", (condition, holds) => {
    const show = () => bookWith([{ show_if: condition }], HEADER);
    if (holds === undefined) return expect(thrownBy(show).code).toBe("unknown_name");
    expect(allowedChoices(createGame(show()).game, show())).toEqual(holds ? [1] : []);
    const book = bookWith(
      [{ dice: 1, table: [{ when: condition, goto: "a" }, { goto: "b" }] }],
      HEADER,
    );
    expect(playThrough(book, [1]).game.page).toBe(holds ? "a" : "b");
  });

  test.each(["met the ferryman", "door.open", "nothing-left", "android"])(
    "%j is a flag that is not written yet",
    (requires) => {
      const book = bookWith([{ requires }], HEADER);
      const [{ refusal }] = new Cockpit(createGame(book).game, book).choices;
      expect(refusal.message).toBe(`It needs the flag ${requires}.`);
    },
  );

  test("may wait for an item on a choice, which a check points out", () => {
    expect(checkBook(fixture("not-item")).problems).toMatchObject([
      { code: "item_never_given", severity: "warning", line: 6 },
    ]);
  });

  test("is refused for a misspelled flag, or where an effect would be lost", () => {
    const [slip] = thrownBy(() => bookWith([{ show_if: "not flag.lti" }], HEADER)).problems;
    expect(slip).toMatchObject({ code: "unknown_name", suggestion: "flag.lit" });
    const effects = [{ action: "set_flag", flag: "seen", condition: "item.lamp" }];
    expect(thrownBy(() => bookWith([{ effects }])).code).toBe("unknown_name");
  });
});

describe("following an error's advice changes nothing else", () => {
  const results = { 3: 2, 2: 3 };
  const ends = { 2: { text: "Across.", win: true }, 3: { text: "Wet." } };
  const river = (swim) => ({
    1: {
      text: "A river.",
      choices: [
        { roll: "Swim", results, ...swim },
        { roll: "Athletics", results },
      ],
    },
    ...ends,
  });

  test("for a skill that no sheet has", () => {
    expect(thrownBy(() => loadBook(river())).message).toContain('add "untrained: true"');
    const book = loadBook(river({ untrained: true }));
    const { choices } = new Cockpit(createGame(book).game, book);
    expect(choices.map(({ chance }) => chance)).toEqual([
      expect.closeTo(0.01),
      expect.closeTo(0.3),
    ]);
    expect(checkBook(book).problems).toEqual([]);
  });

  test("for a book with no page 1, whose defeat page is 999", () => {
    expect(thrownBy(() => loadBook({ ...ends, 999: { text: "Dead." } })).message).toContain(
      'name a "start", with "defeat: 999".',
    );
  });
});
