import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MAIN, oddsmith, oddsmithJson, oddsmithProcess, scratchFile } from "./run-cli.js";

const WELL = `
title: The Well
pages:
  top:
    text: "A well.\\e[2J"
    choices:
      - { text: Drop a stone, roll: DEX, results: { 3: { text: Plop. }, 2: { text: Clack. } } }
      - { text: Climb down, goto: bottom }
      - { text: Go home, goto: home }
  bottom: { text: Treasure., win: true }
  home: { text: Supper. }
`;

const well = () => scratchFile("well.yaml", WELL);
const saved = (file) => JSON.parse(readFileSync(file, "utf8"));
const human = (book, input, ...args) =>
  oddsmith(["book", "play", book, "--player", "human", ...args], { input });

describe("book play", () => {
  test("the demo plays the bundled story to an end, the same way for a seed", async () => {
    const args = ["book", "play", "--seed", "1"];
    const [first, second] = await Promise.all([oddsmith(args), oddsmithProcess(args)]);
    expect(first).toEqual(second);
    expect(first.stdout).toMatch(/^The Last Post.*The end\./s);
    expect(first.stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  });

  test("reports the seed that it chose, and stops at the turn limit", async () => {
    const result = await oddsmithJson(["book", "play", well(), "--turn-limit", "3"]);
    expect(result).toMatchObject({ outcome: "turn_limit", page: "top", turns: 3 });
    expect(result.seed).toMatch(/^\d+$/);
  });

  test.each([
    ["BOOK.PY", 'PAGES = {1: {"text": "Fim."}}'],
    ["book.Json", '{"1": {"text": "Fim."}}'],
    ["book.yml", "1: {text: Fim.}"],
  ])("reads %s by its extension", async (name, text) => {
    const result = await oddsmithJson(["book", "play", scratchFile(name, text)]);
    expect(result).toMatchObject({ outcome: "ending", page: "1", turns: 0 });
  });

  test.each([
    ["book.txt", "1: {text: A}", [], "ends in .yaml, .yml, .json, .py or .ink"],
    ["book.yaml", "1:\n  text: A\n  choices: [{got: 2}]", [], "line 3, page 1, choice 1"],
    ["book.yaml", "1: {text: A}", ["--model", "x"], "need --player llm"],
  ])("refuses bad input in %s", async (name, text, args, message) => {
    const { status, stderr } = await oddsmith(["book", "play", scratchFile(name, text), ...args]);
    expect(stderr).toContain(message);
    expect(status).toBe(2);
  });

  test("a person plays through a pipe, past a typo and an undo", async () => {
    const args = ["book", "play", well(), "--player", "human", "--seed", "1"];
    const { stdout } = await oddsmithProcess(args, { input: "x\r\n1\r\nundo\r\n2" });
    expect(stdout).toContain("[1] Drop a stone (DEX, 50%)");
    expect(stdout).toMatch(/> x\nType a number.*DEX 50: rolled \d+.*Taken back.*You win/s);
    expect(stdout).not.toContain("\u001b");
  });

  test("under --json, a person's game is drawn on standard error", async () => {
    const { stdout, stderr } = await human(well(), "3\n", "--json");
    expect(JSON.parse(stdout)).toMatchObject({ outcome: "ending", page: "home", won: false });
    expect(stderr).toContain("Supper.");
  });
});

describe("saves", () => {
  test("a resumed game rolls what the unbroken one would have", async () => {
    const [book, whole, broken] = [well(), scratchFile("a.json"), scratchFile("b.json")];
    await human(book, "1\n1\n1\n2\n", "--seed", "5", "--save", whole);
    const { stdout } = await human(book, "1\n", "--seed", "5", "--save", broken, "--json");
    expect(JSON.parse(stdout)).toMatchObject({ outcome: "quit", turns: 1 });
    await human(book, "1\n1\n2\n", "--save", broken);
    expect(saved(broken)).toEqual(saved(whole));
  });

  test.skipIf(process.platform === "win32")("Ctrl-C keeps the save", async () => {
    const save = scratchFile("save.json");
    const args = [MAIN, "book", "play", well(), "--player", "human", "--save", save];
    const child = spawn(process.execPath, args, { env: {} });
    child.stdin.write("1\n");
    let screen = "";
    child.stdout.on("data", (chunk) => {
      screen += chunk;
      if (screen.includes("rolled") && !child.killed) child.kill("SIGINT");
    });
    const [status] = await once(child, "close");
    expect([status, saved(save).turns]).toEqual([0, 1]);
    expect(screen).toContain("The game is saved in");
  });

  test("a file that is not a save is left alone", async () => {
    const file = scratchFile("notes.json", '{"mine": true}');
    const { status } = await human(well(), "1\n", "--save", file);
    expect([status, saved(file)]).toEqual([2, { mine: true }]);
  });

  test("names a seed that disagrees, and a page that is gone", async () => {
    const save = scratchFile("save.json");
    await human(well(), "1\n", "--seed", "1", "--save", save);
    expect((await human(well(), "", "--seed", "2", "--save", save)).stderr).toContain(
      "seed 1, not 2",
    );
    const renamed = scratchFile("well.yaml", WELL.replace("top:", "rim:"));
    expect((await human(renamed, "", "--save", save)).stderr).toContain('page "top"');
  });

  test("replay tells the game again, until the rules change", async () => {
    const [book, save] = [well(), scratchFile("save.json")];
    const played = await human(book, "1\n2\n", "--save", save);
    const replay = () => oddsmith(["book", "replay", book, "--save", save]);
    expect((await replay()).stdout).toContain(/DEX 50: rolled.*/.exec(played.stdout)[0]);
    writeFileSync(book, WELL.replace("DEX", "Stealth"));
    expect(await replay()).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("rules have changed"),
    });
    expect((await human(book, "", "--save", save)).stdout).toContain("rules have changed since");
  });
});

describe("book new", () => {
  test.each(["story.yaml", "story.json"])("writes a playable %s", async (name) => {
    const file = scratchFile(name);
    await oddsmithJson(["book", "new", file]);
    expect(await oddsmithJson(["book", "play", file, "--seed", "1"])).toMatchObject({
      outcome: "ending",
    });
  });

  test("never replaces a file", async () => {
    const file = scratchFile("story.yaml", "mine");
    const { status, stderr } = await oddsmith(["book", "new", file]);
    expect(stderr).toContain("exists already");
    expect([status, readFileSync(file, "utf8")]).toEqual([2, "mine"]);
  });
});
