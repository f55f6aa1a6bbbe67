import { expect, it } from "vitest";
import { oddsmith, oddsmithJson, scratchFile } from "./run-cli.js";

const mine = () =>
  scratchFile(
    "mine.yaml",
    `
vars: { depth: 1, hard: false }
draw: { main: 1 }
types: { rat: {}, dragon: { runCap: 1 } }
pools:
  main:
    entries:
      - { spawn: rat }
      - { spawn: dragon, weight: depth - 1, when: hard }
`,
  );
const deep = ["--set", "depth=4", "--set", "hard=TRUE"];

it("spawns the rooms of one run", async () => {
  const { rooms } = await oddsmithJson([
    "rooms",
    "spawn",
    mine(),
    "--rooms",
    "30",
    "--seed",
    "1",
    ...deep,
  ]);
  expect(rooms.filter(({ enemies }) => enemies[0].type === "dragon")).toHaveLength(1);
});

it("gives the totals of a run, and the wait for the first", async () => {
  const { stdout } = await oddsmith(["rooms", "odds", mine(), "--rooms", "2", ...deep]);
  expect(stdout).toContain("at depth=4, hard=true\nFor a run of 2 rooms");
  expect(stdout).toMatch(/dragon +93\.8% +0\.94 +1\.33 +2\b/);
});

it("sweeps the only number among the vars, as a table and a plot", async () => {
  const { stdout } = await oddsmith(["rooms", "sweep", mine(), "--to", "4", "--set", "hard=true"]);
  expect(stdout).toMatch(/ 4 +0\.25 +0\.75 +1\.00\n/);
  expect(stdout).toMatch(/dragon +▆▆▆▆█{8} +up to 0\.75/);
});

it("fits weights, and says what stands in the way", async () => {
  const table = scratchFile("two.yaml", "count: 4\ntypes: { rat: {}, bat: {} }");
  const { reached, weights } = await oddsmithJson(["rooms", "fit", table, "--mean", "bat=3"]);
  expect([reached, weights]).toEqual([true, { rat: 1, bat: 3 }]);
  const { stdout } = await oddsmith(["rooms", "fit", "--mean", "phantom=2.5"]);
  expect(stdout).toContain('The cap of 2 on "phantom" holds "phantom" back.');
});

it("shows a rare type as 1 in N", async () => {
  const table = scratchFile("rare.yaml", "count: 1\ntypes: { rat: { weight: 99999 }, dragon: {} }");
  const { stdout } = await oddsmith(["rooms", "odds", table, "--histograms"]);
  expect(stdout).toMatch(/dragon +1 in 100,000 +0\.00001 +100,000\.00 +230,258/);
  expect(stdout).toMatch(/dragon +mean 0\.00001\n +0 +>99\.9%.*\n +1 +1 in 100,000/);
});

it.each([
  ["dept=3", 'Did you mean "depth"'],
  ["depth=deep", 'Expected a number, found "deep"'],
  ["depth", "Expected NAME=VALUE"],
])("refuses --set %s", async (setting, message) => {
  const { status, stdout, stderr } = await oddsmith([
    "rooms",
    "spawn",
    mine(),
    "--json",
    "--set",
    setting,
  ]);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringContaining(message)]);
});

it("starts a var that the table changes at the value that was set", async () => {
  const text =
    "vars: { depth: 1 }\nnextRoom: { depth: depth + 1 }\ncount: depth\ntypes: { rat: {} }";
  const args = [
    "rooms",
    "spawn",
    scratchFile("stairs.yaml", text),
    "--rooms",
    "3",
    "--set",
    "depth=4",
  ];
  const { rooms } = await oddsmithJson(args);
  expect(rooms.map(({ enemies }) => enemies.length)).toEqual([4, 5, 6]);
});
