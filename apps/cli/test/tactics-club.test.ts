import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { oddsmith, oddsmithJson, scratchFile } from "./run-cli.js";

const club = (...args) => oddsmith(["tactics", "club", ...args]);
const clubJson = (...args) => oddsmithJson(["tactics", "club", ...args]);
const saved = (file) => JSON.parse(readFileSync(file, "utf8"));

test("matches and training are recorded into a club file", async () => {
  const file = scratchFile("lume.json");
  const planB = scratchFile("b.json", '{ "formation": "541", "strategy": { "line": "low" } }');
  await clubJson("new", file, "Gegenpress", planB);
  await clubJson("match", file, "--change", "45=2", "--matches", "2");
  const { slots } = await clubJson("train", file, "--days", "4", "--facility", "2");
  expect(saved(file)).toMatchObject({
    clubId: "lume",
    exposure: {
      "strategy.line=high": expect.closeTo(1.9),
      "strategy.line=low": expect.closeTo(1.9),
      "formation.cell=GK": 4,
    },
  });
  expect(slots[0].familiarity.overall).toBeGreaterThan(slots[0].before.overall);

  await clubJson("slot", file, "2", "--activate");
  expect((await clubJson("show", file)).label).toBe("5-4-1");
});

test("settings reach the club, with decay and a team's own fields", async () => {
  const file = scratchFile("club.json");
  const fields = { corners: { kind: "choice", values: ["short", "far"], default: "far" } };
  const settings = scratchFile("settings.json", JSON.stringify({ decayHalfLife: 10, fields }));
  const tactic = scratchFile(
    "t.json",
    '{ "formation": "442", "strategy": { "corners": "short" } }',
  );
  await clubJson("new", file, tactic, "--settings", settings);
  await clubJson("match", file);
  await clubJson("rest", file, "--days", "10");
  expect(saved(file).exposure["strategy.corners=short"]).toBeCloseTo(0.5, 12);
});

test("the curve and the time to a level agree", async () => {
  const [{ matches: curve }, { matches }, plot] = await Promise.all([
    clubJson("curve"),
    clubJson("time", "--level", "90%"),
    club("curve"),
  ]);
  expect(curve.findIndex(({ overall }) => overall >= 0.9)).toBe(matches);
  expect(plot.stdout).toMatch(/100% ┤.*█.*20 matches/s);
});

test("the cost of an edit is given by feature", async () => {
  const { changes } = await clubJson("cost", "--set", "pressing=passive", "--set", "crosses=0");
  expect(changes.map(({ name, to }) => [name, to])).toEqual([
    ["pressing", ["passive"]],
    ["crosses", ["low"]],
  ]);
});

test("an edit is read as people type it", async () => {
  const { changes } = await clubJson("cost", "--set", "Pressing=Passive", "--set", "crosses=10%");
  expect(changes.map(({ to }) => to)).toEqual([["passive"], ["low"]]);
});

test.each([
  ["Low Block", /^low_block/],
  ["4.4.2", /^4-4-2$/],
])("--tactic takes %j, as analyze does", async (tactic, label) => {
  expect((await clubJson("show", "--tactic", tactic)).label).toMatch(label);
});

test("a club file that is given as a tactic is named as one", async () => {
  const { stderr } = await club("show", "--tactic", scratchFile("club.json", '{ "exposure": {} }'));
  expect(stderr).toContain("This is a club file. Expected a tactic.");
});

test("a bad role in a club's tactic names the file and the slot", async () => {
  const slots = [{ formation: [{ cell: "CDM", role: "ancor" }] }];
  const empty = { format: "oddsmith/club", version: 2, clubId: "a", settings: {}, exposure: {} };
  const file = scratchFile("club.json", JSON.stringify({ ...empty, slots, activeSlot: 0 }));
  const { stderr } = await oddsmith(["tactics", "analyze", "--club", file]);
  expect(stderr).toContain("club.json: line 1, slots[0].formation[0].role");
});

test.each([
  ["cut short", '{ "format": "oddsmith/club", "version": 1, "clu', /Not valid JSON/],
  ["newer", '{ "format": "oddsmith/club", "version": 3 }', /version 3/],
  ["not a club", '{ "formation": "4-4-2" }', /oddsmith\/club/],
])("a club file that is %s is refused and left as it was", async (_, content, message) => {
  const file = scratchFile("club.json", content);
  const [match, fresh] = await Promise.all([
    club("match", file, "--tactic", "442"),
    club("new", file),
  ]);
  expect([match.status, fresh.status]).toEqual([2, 2]);
  expect(match.stderr).toMatch(message);
  expect(readFileSync(file, "utf8")).toBe(content);
});

test.each([
  [["show", "--tactic", "gegenpres"], 'Did you mean "gegenpress"?'],
  [["show", "--tactic", "3"], "Slot 3 holds no tactic"],
  [["cost", "--set", "presing=passive"], 'Did you mean "pressing"?'],
])("%j names its cause", async (args, message) => {
  const { status, stderr } = await club(...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
