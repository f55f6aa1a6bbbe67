import { expect, test } from "vitest";
import { Agent, Character, GameRepository, LLMPlayerAdapter } from "../src/index.js";
import { readBook } from "../src/ink/index.js";
import { pig } from "./pig.js";

const CLUE =
  "The keeper whispers that the password is marmalade, and then swears that she never said so.";
const BOOK = {
  objective: "Get past the guard.",
  pages: {
    inn: { text: CLUE, choices: [{ text: "Leave", goto: "secret_lane" }] },
    secret_lane: { text: "A lane. ".repeat(20), choices: [{ text: "Walk", goto: "gate" }] },
    gate: {
      text: "A guard.",
      choices: [
        { text: "Go back", goto: "inn" },
        { text: "Speak", goto: "true_ending" },
      ],
    },
    true_ending: { text: "Inside.", win: true },
  },
};

/** Seats a model that gives these replies in turn, or works each out from its prompt. */
function seat(replies, { book = BOOK, save, ...options } = {}) {
  const asked = [];
  const complete = (prompt, { isStoryCut, schema }) => {
    asked.push({ prompt, isStoryCut, schema });
    return typeof replies === "function" ? replies(prompt) : (replies[asked.length - 1] ?? "2");
  };
  const player = new LLMPlayerAdapter({ complete, ...options });
  const agent = new Agent(new Character(), new GameRepository(book), player, { save, seed: 1 });
  return { agent, asked };
}

async function questions(replies, options) {
  const { agent, asked } = seat(replies, options);
  await agent.run();
  return asked;
}

test("is asked only where there is a choice, with the story so far and no page's id", async () => {
  const [{ prompt, isStoryCut, schema }, ...more] = await questions([]);
  expect([more, isStoryCut, schema.properties.choice.maximum]).toEqual([[], false, 2]);
  expect(prompt).toContain(`<history>\n${CLUE}\n\nChose 1: Leave\nA lane.`);
  expect(prompt).not.toMatch(/secret_lane|true_ending|\bgate\b/);
});

test.each([
  [{}, "Get past the guard."],
  [{ objective: "Stay out." }, "Stay out."],
  [{ book: { pages: BOOK.pages } }, "Win: bring the story to a successful end."],
])("is told the aim, given %#", async (options, objective) => {
  expect((await questions([], options))[0].prompt).toContain(`<objective>\n${objective}\n`);
});

test("reads a page in full only once", async () => {
  const { prompt } = (await questions(["1", "1"]))[2];
  expect([prompt.split(CLUE).length - 1, prompt.split("The keeper").length - 1]).toEqual([1, 3]);
});

test("loses the oldest pages past the budget, and is told so", async () => {
  const [{ prompt, isStoryCut }] = await questions([], { storyLimit: 200 });
  expect([isStoryCut, prompt.includes("marmalade")]).toEqual([true, false]);
  expect(prompt).toMatch(/its beginning is left out.*A lane/s);
});

test("gets the same prompt after a resume, or an undo", async () => {
  const unbroken = (await questions(["1"]))[1].prompt;
  const { agent, asked } = seat([]);
  expect(agent.cockpit.story).toHaveLength(1);
  for (const choice of [1, 1, 2, { command: "undo" }, 1, 1]) await agent.act(choice);
  const save = JSON.parse(JSON.stringify(agent.save));
  await agent.run();
  expect([asked[0].prompt, (await questions([], { save }))[0].prompt]).toEqual([
    unbroken,
    unbroken,
  ]);
});

test("still gets the events of a game whose book has changed", async () => {
  const { agent } = seat([]);
  for (const choice of [1, 1]) await agent.act(choice);
  const inn = { text: CLUE, choices: [{ text: "Leave", goto: "gate" }] };
  const book = { pages: { ...BOOK.pages, inn } };
  const [{ prompt }] = await questions([], { book, save: agent.save });
  expect(prompt).toContain("<history>\nChose 1: Leave\n\nChose 1: Walk\n</history>");
});

test("plays a story on any engine", async () => {
  const { agent } = seat([], { book: pig });
  await agent.run();
  expect(agent.cockpit.story[0].text).toBe("The die waits.");
  expect(agent.cockpit.story).toHaveLength(agent.save.turns + 1);
});

test("reads an ink story's objective, and its earlier text", async () => {
  const ink =
    "# objective: Get home.\nThe ferry is blue.\n* Board\n- Which?\n* Red\n* Blue\n- -> END";
  const [{ prompt }] = await questions([], { book: readBook(ink) });
  expect(prompt).toMatch(/<objective>\nGet home\..*<history>\nThe ferry is blue\./s);
});

test("is shown less of the story until its context holds it", async () => {
  const asked = await questions((prompt) =>
    prompt.includes("A lane") ? { tooLong: "prompt" } : "2",
  );
  expect(asked.map(({ isStoryCut }) => isStoryCut)).toEqual([false, true]);
  const never = questions(() => ({ tooLong: "prompt" }));
  await expect(never).rejects.toMatchObject({ code: "prompt_too_long" });
});

test("is asked again after a truncated reply, and in the end loses", async () => {
  expect((await questions([{ tooLong: "reply" }]))[1].prompt).toContain("must be shorter");
  const { agent, asked } = seat(() => ({ tooLong: "reply" }));
  await expect(agent.run()).rejects.toMatchObject({ code: "unusable_reply" });
  expect(new Set(asked.map(({ prompt }) => prompt)).size).toBe(4);
});
