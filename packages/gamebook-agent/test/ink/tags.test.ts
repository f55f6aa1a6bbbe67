import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Cockpit, createGame, formatCockpit, LLMPlayerAdapter, loadGame } from "../../src/index.js";
import { readBook } from "../../src/ink/index.js";
import { agentFor, saveAfter, scripted } from "../playing.js";

const read = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

function cockpitOf(text) {
  const story = readBook(text);
  return new Cockpit(createGame(story).game, story);
}

test("each line and each choice has its own tags, apart from its text", () => {
  const lines = [
    "# title: T",
    "# scene",
    "One. # a # b",
    "{1 + 1}",
    "# c",
    "Three",
    "<> more. # d",
  ];
  const cockpit = cockpitOf(
    [...lines, "# last", "* Go # risky # win", "* Stay", "- -> END"].join("\n"),
  );
  expect(cockpit.text).toBe("One.\n\n2\n\nThree more.");
  expect(cockpit.tags).toEqual([["scene", "a", "b"], [], ["c", "d"], ["last"]]);
  expect(cockpit.choices.map(({ tags }) => tags)).toEqual([["risky"], undefined]);
  expect(formatCockpit(cockpit)).toBe(
    "One. # scene # a # b\n\n2\n\nThree more. # c # d\n\n# last\n\n[1] Go # risky\n[2] Stay",
  );
});

test("a model is told who spoke, on the page and in the story so far", async () => {
  const text = read("speaker-tags.ink").replace(
    "-> out",
    "-> hall\n== hall\n* A -> out\n* B -> out",
  );
  const prompts = [];
  const complete = (prompt) => {
    prompts.push(prompt);
    return "2";
  };
  await agentFor(readBook(text), new LLMPlayerAdapter(complete)).run();
  const lines = "Take the left door. # speaker: Liar\n\nTake the right door. # speaker: Friend";
  expect(prompts[0]).toContain(`<page>\n${lines}\n</page>`);
  expect(prompts[1]).toContain(`<history>\n${lines}\n`);
});

test("a save keeps its tags, and one from before tags is still undone", async () => {
  const story = readBook("- (top) Hello. # Ana\n+ [On # loud] -> top");
  const save = loadGame(await saveAfter(story, [1], { seed: 1 }));
  expect(agentFor(story, scripted([]), { save }).cockpit.tags).toEqual([["Ana"], []]);
  const { tags: _, ...sheet } = save.sheet;
  const undone = await saveAfter(story, [{ command: "undo" }], { save: { ...save, sheet } });
  expect(undone.turns).toBe(0);
});
