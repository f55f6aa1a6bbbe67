import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fightOdds } from "@oddsmith/combat-ai/fight";
import { Agent, Character, GameRepository, loadBook } from "@oddsmith/gamebook-agent";
import {
  comparePlayers,
  createAdvisor,
  scoreGame,
  scorePlayer,
  solveBook,
} from "@oddsmith/gamebook-agent/solver";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { judge } from "../src/balance/judge.js";
import { loadTests } from "../src/balance/test-file.js";
import { MAIN, oddsmith, scratchFile } from "./run-cli.js";

const TABLE = "count: 1\ntypes:\n  rat: { weight: 3 }\n  mr. bat: { weight: 1 }\n";

/** Runs a file of tests beside a table, from another folder. */
async function test(text, ...flags) {
  const file = scratchFile("balance.yaml", text);
  writeFileSync(join(dirname(file), "the cave.yaml"), TABLE);
  return { ...(await oddsmith(["test", file, ...flags])), folder: dirname(file) };
}

const about = (name, expectation, flags = "") =>
  `- name: ${name}\n  run: rooms odds "the cave.yaml" ${flags}\n  expect:\n    ${expectation}\n`;

it("prints each value beside its range, and passes if all hold", async () => {
  const { status, stdout } = await test(
    about("Bats", "types.mr. bat.mean: { min: 0.2, max: 0.25 }"),
  );
  expect(stdout).toMatch(/pass {2}Bats\n +types.mr. bat.mean +0.25 +expected 0.2 to 0.25\n/);
  expect(status).toBe(0);
});

it("exits 1 if any test fails", async () => {
  const text = about("Exact", "method: exact") + about("Rats", "types.rat.mean: { max: 0.5 }");
  const { status, stdout } = await test(text, "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    passed: false,
    tests: [
      { name: "Exact", passed: true },
      { name: "Rats", passed: false, checks: [{ value: 0.75 }] },
    ],
  });
  expect(status).toBe(1);
});

it("passes a sampled value only once its whole interval is in range", async () => {
  const range = "types.rat.distribution.1: { min: 0.7, max: 0.8 }";
  const sampled = (samples) => about(samples, range, `--state-limit 0 --samples ${samples}`);
  const { stdout } = await test(sampled(100) + sampled(10_000));
  expect(stdout).toMatch(/FAIL {2}100\n.*\n.*--samples[\s\S]*pass {2}10000/);
});

it.each([
  [about("A", "types.rta.mean: { min: 0 }"), 'Did you mean "rat"?'],
  [about("A", "types.rat: { min: 0 }"), "more than one value"],
  [about("A", "types: { rat: { mean: 1 } }"), "write types.rat."],
  [about("A", "method: { min: 0 }"), "expects a number"],
  [about("A", "types.rat.atLeastOne: { max: 80 }"), "For 80%, write 0.8."],
  [about("A", "samplingReason.p99: 1"), '"samplingReason" is null'],
  [about("A", "types.rta.mean: 1"), "line 4"],
  ["- { name: A, run: rooms odds, expect: { method: exact } }", "names no file"],
  [about("A", "states: 1", "--colour"), "--colour"],
  [about("A", "states: 1", "--help"), "no result"],
  [about("A", "states: 1", "; touch made"), "too many arguments"],
])("exits 2 for bad file %#", async (text, words) => {
  const { status, stderr, folder } = await test(text);
  expect(stderr).toContain(words);
  expect([status, existsSync(join(folder, "made"))]).toEqual([2, false]);
});

it.skipIf(process.platform === "win32").each(["SIGTERM", "SIGINT", "SIGHUP"])(
  "takes its command along when %s stops it",
  async (signal) => {
    // The command holds a named pipe open for as long as it lives, and waits on it for its table.
    const file = scratchFile("balance.yaml", about("A", "states: 1"));
    const pipe = join(dirname(file), "the cave.yaml");
    execFileSync("mkfifo", [pipe]);
    const tests = spawn(process.execPath, [MAIN, "test", file], { env: {} });
    const table = await open(pipe, "w");
    onTestFinished(() => table.close());

    tests.kill(signal);
    expect(await once(tests, "exit")).toEqual([null, signal]);
    await vi.waitFor(() => expect(table.write("#")).rejects.toThrow("EPIPE"), 5000);
  },
);

it("reads a count past the end of a distribution as impossible", async () => {
  expect((await test(about("A", "types.rat.distribution.5: 0"))).status).toBe(0);
  expect((await test(about("A", "types.rat.distribution.5: { min: 0.1 }"))).status).toBe(1);
});

it("shows what its command noted of the input", async () => {
  const monster = { atk: 9, def: 1, hp: 9, hpMax: 9 };
  const sides = { players: [{ playerId: "a", monster }], enemies: [{ id: "b", monster, lair: 2 }] };
  const battle = scratchFile("battle.json", JSON.stringify({ kind: "wild", ...sides }));
  const tests = [{ name: "A", run: ["combat", "fight", battle], expect: { method: "exact" } }];
  expect((await test(JSON.stringify(tests))).stdout).toContain("does not read: enemies.lair");
});

it.each([
  ["solve", "randomPlay.endings.home", "stubs.cvae"],
  ["map", "pages.1.chance", "pages.2.chance"],
])("fails a book %s with a link to no page, unless it is expected", async (verb, ending, stub) => {
  const choices = ["home", "cvae"].map((goto) => ({ text: goto, goto }));
  const pages = { 1: { text: "A fork.", choices }, home: { text: "Home." } };
  const run = ["book", verb, scratchFile("book.json", JSON.stringify({ pages }))];
  const home = { [ending]: { max: 0.6 } };
  const tests = [
    { name: "Typo", run, expect: home },
    { name: "Draft", run, expect: { ...home, [stub]: 0.5 } },
  ];
  const { stdout } = await test(JSON.stringify(tests));
  expect(stdout).toMatch(/FAIL {2}Typo[\s\S]*"cvae", which is not written[\s\S]*pass {2}Draft/);
});

it("fails a test whose command fails, whatever it expects", async () => {
  const book = scratchFile("book.json", '{ "1": { "text": "A.", "choices": [{ "goto": 1 }] } }');
  const tests = [{ name: "A", run: ["book", "check", book], expect: { complete: true } }];
  expect((await test(JSON.stringify(tests))).status).toBe(1);
});

it.each([
  [{ expect: {} }, "must expect something"],
  [{ expect: { states: {} } }, "needs a min"],
  [{ expect: { states: { min: 2, max: 1 } } }, "above its max"],
  [{ expect: { states: { mni: 2 } } }, '"min"'],
  [{ run: "tactics club match club.json" }, "only run a command that reads"],
  [{ run: "test balance.yaml" }, "only run a command that reads"],
  [{ run: "book map --out=map.svg" }, "cannot take --out"],
  [{ run: "book eval --player random --player=llm" }, "may not call a model"],
  [{ run: "book eval" }, "may not call a model"],
  [{ run: "rooms spawn" }, "--seed"],
])("refuses %j before running anything", (change, words) => {
  const written = { name: "A", run: "oddsmith rooms odds", expect: { states: 1 } };
  expect(loadTests([written])).toHaveLength(1);
  expect(() => loadTests([{ ...written, ...change }])).toThrow(words);
  expect(() => loadTests([])).toThrow("no tests");
});

describe("a value that is not exact", async () => {
  const fighter = { atk: 1, def: 1, hp: 20, hpMax: 20 };
  const moves = { swing: { hit: 0.5, damage: "1d8" }, jab: { hit: 0.9, damage: 2 } };
  const duel = {
    kind: "wild",
    players: [{ playerId: "hero", monster: fighter, moves }],
    enemies: [{ id: "ogre", monster: fighter, moves: { club: moves.swing } }],
  };
  const sampled = fightOdds(duel, { stateLimit: 0 });
  const strongest = fightOdds(duel, { stateLimit: 0, policy: "best", samples: 400 });
  const book = loadBook({
    1: { text: "A fork.", choices: [2, 3].map((goto) => ({ text: `To ${goto}`, goto })) },
    2: { text: "Home." },
    3: { text: "Lost." },
  });
  const solution = solveBook(book, { goal: 2 });
  const advisor = createAdvisor(book, { goal: 2 });
  const gamesOf = (choices) =>
    Promise.all(
      choices.map(async (choice, seed) => {
        const player = { getDecision: () => choice };
        const agent = new Agent(new Character(), new GameRepository(book), player, { seed });
        await agent.run();
        return scoreGame(agent.save, advisor);
      }),
    );
  const first = await gamesOf([1, 1, 1, 2, 1, 2]);
  const second = await gamesOf([1, 2, 2, 2, 1, 1]);
  const passes = (result, path, range) => judge(result, path, range, []).passed;

  it.each([
    ["outcomes.won", sampled],
    ["outcomes.fled", sampled],
    ["rounds.mean", sampled],
    ["rounds.distribution.500", sampled],
    ["players.hero.fallChance", sampled],
    ["best.optimal", strongest],
    ["winRate", scorePlayer(first, solution)],
    ["meanLoss", scorePlayer(first, solution)],
    ["winRateDifference", comparePlayers(first, second)],
    ["meanLossDifference", comparePlayers(first, second)],
  ])("is judged by its whole interval: %s", (path, result) => {
    const { low, high } = judge(result, path, { min: 0 }, []).interval;
    expect(high).toBeGreaterThan(low);
    expect(passes(result, path, { min: low, max: high })).toBe(true);
    expect(passes(result, path, { max: (low + high) / 2 })).toBe(false);
    expect(passes(result, path, { min: (low + high) / 2 })).toBe(false);
  });

  it("never passes with no bound, or with no number", () => {
    expect(passes({ ...sampled, value: 0.5 }, "value", { min: 0 })).toBe(false);
    expect(passes({ optimal: null }, "optimal", { max: 1 })).toBe(false);
  });

  it.each([
    ["pointsOfNoReturn.length", 0],
    ["distribution.length", 2],
    ["reached", true],
  ])("never passes %s, which samples cannot settle", (path, expected) => {
    const found = { pointsOfNoReturn: [], distribution: [0.5, 0.5], reached: true };
    const verdictOn = (method) =>
      judge({ ...sampled, ...found, method }, path, expected, []).passed;
    expect(["exact", "sampled"].map(verdictOn)).toEqual([true, false]);
  });

  it("holds the strongest play found to its samples, and the best chance to its bounds", () => {
    const { won } = strongest.outcomes;
    const near = { min: won - 0.06, max: won + 0.06 };
    expect(passes(strongest, "outcomes.won", near)).toBe(true);
    expect(passes(strongest, "best.optimal", near)).toBe(false);
    expect(passes(strongest, "best.optimal", { min: won - 0.2 })).toBe(true);
  });

  it("never passes a fight whose samples were cut off", () => {
    const moves = { poke: { hit: 0.0001, damage: "1d8" } };
    const stalemate = {
      ...duel,
      players: [{ ...duel.players[0], moves }],
      enemies: [{ ...duel.enemies[0], moves }],
    };
    const result = fightOdds(stalemate, { stateLimit: 0, samples: 50 });
    expect(judge(result, "outcomes.lost", { max: 0.2 }, [])).toMatchObject({
      passed: false,
      advice: expect.stringContaining("It cannot tell"),
    });
  });
});
