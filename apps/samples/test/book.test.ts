import { readFileSync } from "node:fs";
import { formatChance } from "@oddsmith/chance";
import { formatSvg, mapBook } from "@oddsmith/gamebook-agent/map";
import { checkBook, solveBook } from "@oddsmith/gamebook-agent/solver";
import { readBook } from "@oddsmith/gamebook-agent/yaml";
import { expect, test } from "vitest";
import { storyYaml } from "../src/book/index.js";

const story = readBook(storyYaml);
const manualFile = (name) =>
  readFileSync(new URL(`../../../packages/gamebook-agent/${name}`, import.meta.url), "utf8");

test("the story checks clean, and stays small enough to solve in a tour", () => {
  const { problems, complete, states } = checkBook(story);
  expect([problems, complete]).toEqual([[], true]);
  expect(states).toBeLessThan(25_000);
});

test("the story uses every action and every key of a choice that the reference lists", () => {
  const reference = manualFile("docs/writing.md");
  const tables = reference.slice(reference.indexOf("## Pages"), reference.indexOf("## Conditions"));
  const firstCells = tables.match(/^\| `.*? \|/gm).join();
  const names = [...firstCells.matchAll(/`([\w-]+)/g)].map(([, name]) => name);
  expect(names.length).toBeGreaterThan(30);
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(storyYaml))).toEqual([]);
});

test("the manual gives the story's true odds", () => {
  const { method, optimal, randomPlay } = solveBook(story);
  const [best, random] = [optimal, randomPlay.chance].map((chance) => formatChance(chance));
  const manual = manualFile("docs/analysis.md");
  expect(method).toBe("exact");
  expect(manual).toContain(`has ${story.pages.size} pages`);
  expect(manual).toContain(`wins ${best} of games, and random play ${random}`);
  for (const ending of story.endings) {
    const chances = [solveBook(story, { goal: [ending] }).optimal, randomPlay.endings[ending]];
    const row = manual.split("\n").find((line) => line.startsWith(`| \`${ending}\``));
    expect(row.match(/[<>\d.]+%/g)).toEqual(chances.map((chance) => formatChance(chance)));
  }
});

test("the manual shows the story's true map", async () => {
  await expect(formatSvg(mapBook(story))).toMatchFileSnapshot(
    "../../../packages/gamebook-agent/docs/story-map.svg",
  );
});
