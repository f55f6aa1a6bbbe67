import { Compiler } from "inkjs/compiler/Compiler";
import { describe, expect, test } from "vitest";
import { Cockpit, createGame, loadGame, playTurn, replayGame } from "../../src/index.js";
import { readBook } from "../../src/ink/index.js";
import { agentFor, saveAfter, scripted, thrownBy } from "../playing.js";
import { FERRY } from "./stories.js";

const textAfter = (story, choices, options = { seed: 1 }) => {
  let { game } = createGame(story, options);
  for (const choice of choices) game = playTurn(game, story, choice).game;
  return new Cockpit(game, story).text;
};

describe("a story in ink", () => {
  const ferry = readBook(FERRY);

  test("shows its text, its choices and its page", () => {
    const { game, events } = createGame(ferry, { seed: 1 });
    const cockpit = new Cockpit(game, ferry);
    expect(cockpit.text).toBe("The fare is three coins. You have 2.");
    expect(cockpit.choices.map(({ label }) => label)).toEqual(["Dice with the boatman", "Swim"]);
    expect(events.map(({ page }) => page)).toEqual(["(top)", "quay"]);
    expect(structuredClone(game)).toEqual(JSON.parse(JSON.stringify(game)));
  });

  test("goes by its seed", () => {
    const swims = () => [...Array(30).keys()].map((seed) => textAfter(ferry, [2], { seed }));
    expect(swims()).toEqual(swims());
    expect(new Set(swims())).toEqual(new Set(["The far bank.", "The river keeps you."]));
  });

  test("joins glued lines, parts the others, and takes its title from a tag", () => {
    const story = readBook("# title: Tides\nOne\n<> two.\nThree. # mood\n* Go[.] on.\n-> END");
    expect(story.title).toBe("Tides");
    expect(textAfter(story, [])).toBe("One two.\n\nThree.");
    expect(textAfter(story, [1])).toBe("Go on.");
  });

  test("draws what inkjs draws once it calls SEED_RANDOM, whatever our seed", () => {
    const text = `LIST l = (a), (b), (c)\n~ SEED_RANDOM(7)\n- (top) {RANDOM(1, 1000)} {~x|y|z} {LIST_RANDOM(l)}\n+ [On] -> top`;
    const theirs = new Compiler(text).Compile();
    for (const choices of [[], [1], [1, 1], [1, 1, 1]]) {
      const line = theirs.ContinueMaximally().trim();
      for (const seed of [1, 2]) expect(textAfter(readBook(text), choices, { seed })).toBe(line);
      theirs.ChooseChoiceIndex(0);
    }
  });

  test("starts at another knot, with other numbers", () => {
    expect(textAfter(ferry, [], { start: "across" })).toBe("The far bank.");
    expect(textAfter(ferry, [], { set: { coins: 9 } })).toContain("You have 9.");
    const suggestion = (options) =>
      thrownBy(() => createGame(ferry, options)).problems[0].suggestion;
    expect([{ start: "acros" }, { set: { coin: 1 } }].map(suggestion)).toEqual(["across", "coins"]);
    const story = readBook("-> a(1)\n== a(n)\n{n} -> END");
    expect(thrownBy(() => createGame(story, { start: "a" })).message).toContain("takes parameters");
  });

  test("takes any word as a name", () => {
    const text =
      "VAR __proto__ = 1\n-> constructor\n== constructor\n{__proto__} {constructor}\n~ __proto__++\n+ [On] -> toString\n== toString\n-> constructor";
    expect(textAfter(readBook(text), [1])).toBe("2 2");
  });

  test("keeps a float, and the origin of an empty list, from turn to turn", () => {
    const text = "LIST l = (a), b\nVAR x = 1.0\n~ l = ()\n* [On] {x / 2} {LIST_ALL(l)} -> END";
    expect(textAfter(readBook(text), [1])).toBe("0.5 a, b");
  });
});

describe("a save", () => {
  const ferry = readBook(FERRY);
  const resume = (text, save) => agentFor(readBook(text), scripted([]), { save });

  test("is resumed, undone and replayed", async () => {
    const text = "- (top) {~a|b|c} {RANDOM(1, 99)}\n+ [On] -> top";
    const story = readBook(text);
    const save = loadGame(await saveAfter(story, [1], { seed: 1 }));
    const resumed = await saveAfter(readBook(text), [1], { save });
    expect(resumed).toEqual(await saveAfter(story, [1, 1], { seed: 1 }));
    expect(await saveAfter(story, [{ command: "undo" }], { save: resumed })).toEqual(save);
    expect(replayGame(resumed, story).flatMap(({ events }) => events)).toEqual(resumed.history);
  });

  test("outlasts new wording, a new variable and a new knot", async () => {
    const save = await saveAfter(ferry, [1], { seed: 1 });
    const edited = `VAR oars = 2\n${FERRY.replace("far bank", "{oars} banks")}\n== inn\n* Rest -> END`;
    expect(resume(edited, save).cockpit.choices).toEqual(resume(FERRY, save).cockpit.choices);
  });

  test("is refused where its paths would now mean other choices", async () => {
    const save = await saveAfter(ferry, [1], { seed: 1 });
    const edited = FERRY.replace("* [Dice", "* [Beg] -> quay\n* [Dice");
    expect(thrownBy(() => resume(edited, save))).toMatchObject({
      code: "rules_changed",
      message: expect.stringContaining("quay"),
    });
  });

  test("is refused when it is damaged", async () => {
    const save = await saveAfter(ferry, [], { seed: 1 });
    const pathWith = (part) =>
      thrownBy(() => resume(FERRY, { ...save, sheet: { ...save.sheet, ...part } })).path;
    expect(pathWith({ visits: 3 })).toEqual(["sheet", "visits"]);
    const choices = [{ ...save.sheet.choices[0], target: "nowhere" }];
    expect(pathWith({ choices })).toEqual(["sheet", "choices"]);
  });
});
