import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { oddsmith, oddsmithJson, scratchFile } from "./run-cli.js";

const LEAGUE = "name,position,club,pace\nAna,ST,Vila Nova,15\nBia,GK,Porto Lume,9\n";

test("reads a Brazilian sheet saved as Windows-1252", async () => {
  const file = fileURLToPath(new URL("fixtures/elenco-windows-1252.csv", import.meta.url));
  const { players } = await oddsmithJson(["tactics", "squad", file]);
  expect(players).toHaveLength(11);
  expect(players[0]).toMatchObject({
    name: "Téo Varanda",
    positions: ["GK"],
    attributes: { pace: 0.425 },
  });
});

test("shows the columns taken and unused", async () => {
  const file = scratchFile("mine.csv", "Who,SPD,Age\nAna,4,20\n");
  const map = ["--column", "name=Who", "--column", "pace=SPD", "--scale", "5"];
  const { stdout } = await oddsmith(["tactics", "squad", file, ...map]);
  expect(stdout).toMatch(/Ana +0\.80.*out of 5.*pace +SPD.*Unused: Age/s);
});

test("--team keeps one team, and suggests the nearest name", async () => {
  const file = scratchFile("league.csv", LEAGUE);
  const { players } = await oddsmithJson(["tactics", "squad", file, "--team", "vila nova"]);
  expect(players.map(({ name }) => name)).toEqual(["Ana"]);
  const { status, stderr } = await oddsmith(["tactics", "squad", file, "--team", "Porto Lome"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean "Porto Lume"?')]);
});

test("a bad value names its file, row and column", async () => {
  const file = scratchFile("league.csv", LEAGUE.replace("15", "fast"));
  const { status, stderr } = await oddsmith(["tactics", "squad", file]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/league.csv:\s+row 2, column "pace"/),
  ]);
});

test("with no file it shows the sample", async () => {
  expect((await oddsmithJson(["tactics", "squad"])).players).toHaveLength(18);
});
