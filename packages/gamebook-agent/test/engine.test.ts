import { describe, expect, test } from "vitest";
import {
  Cockpit,
  createGame,
  formatCockpit,
  LLMPlayerAdapter,
  loadGame,
  replayGame,
} from "../src/index.js";
import { pig } from "./pig.js";
import { agentFor, bookWith, saveAfter, scripted, thrownBy } from "./playing.js";

const ROLL = 1;

describe("a story on an engine of its own", () => {
  test("is played to its end", async () => {
    const agent = agentFor(pig, undefined, { seed: 3 });
    const { outcome, page, won } = await agent.run();
    expect([outcome, won]).toEqual(["ending", page === "rich"]);
    expect(agent.cockpit.sheet.pageHistory).toEqual(expect.arrayContaining(["table", page]));
  });

  test("shows its own counters, and nothing of the built-in sheet", async () => {
    const { game } = createGame(pig, { seed: 1 });
    expect(formatCockpit(new Cockpit(game, pig))).toBe(
      "The die waits.\n\npot 0\n\n[1] Roll\n[2] Bank (unavailable: The pot is under 10.)",
    );
    const prompts = [];
    const complete = (prompt) => String(Math.sign(prompts.push(prompt)));
    await agentFor(pig, new LLMPlayerAdapter(complete), { seed: 2, turnLimit: 9 }).run();
    expect(prompts[0]).toContain("pot 10");
    expect(prompts[0]).not.toMatch(/d100|damage|Luck|aged/);
  });

  test("is saved, resumed, undone and replayed", async () => {
    const save = loadGame(await saveAfter(pig, [ROLL], { seed: 1 }));
    const resumed = await saveAfter(pig, [ROLL], { save });
    expect(resumed).toEqual(await saveAfter(pig, [ROLL, ROLL], { seed: 1 }));
    expect(resumed.turns).toBe(2);
    expect(await saveAfter(pig, [{ command: "undo" }], { save: resumed })).toEqual(save);
    expect(replayGame(resumed, pig).flatMap(({ events }) => events)).toEqual(resumed.history);
  });

  test("stops at a goal that a step only passes through", async () => {
    const player = { getDecision: (choices) => (choices[1].refusal ? 1 : 2) };
    const runs = [1, 2, 3, 4].map((seed) => agentFor(pig, player, { seed, goal: "bank" }).run());
    const won = (await Promise.all(runs)).filter(({ won }) => won);
    expect(new Set(won.map(({ page }) => page))).toEqual(new Set(["rich"]));
  });

  test("does not trade saves with a book", async () => {
    const book = bookWith([{ goto: "a" }]);
    const open = (story, save) => thrownBy(() => agentFor(story, scripted([]), { save })).code;
    expect(open(book, await saveAfter(pig, []))).toBe("wrong_book");
    expect(open(pig, await saveAfter(book, []))).toBe("wrong_book");
  });

  test("is refused with a part missing, or with an opening that it does not have", () => {
    expect(thrownBy(() => createGame({ ...pig, view: undefined })).path).toEqual(["view"]);
    expect(thrownBy(() => createGame(pig, { start: "bank" })).code).toBe("unknown_field");
  });
});
