import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import { clubSchema } from "../src/club/schema.js";
import * as api from "../src/index.js";
import {
  createExperience,
  explainFamiliarity,
  familiarityOf,
  loadExperience,
  recordMatch,
  recordMatchSegments,
  recordRest,
  recordTraining,
  withActiveSlot,
  withSettings,
  withTacticSlot,
} from "../src/index.js";
import { afterMatches, bunker, edited, press, problemOf, withSlots } from "./clubs.js";

const fresh = createExperience("lume");
const KEYS = ["strategy.pressing=intense", "strategy.pressing=passive", "strategy.tempo=normal"];
const exposures = ({ exposure }) => KEYS.map((key) => exposure[key] ?? 0);

describe("recording", () => {
  test("a match is credited by the minute, across changes of tactic", () => {
    const segments = [
      { tactic: press, minutes: 60 },
      { tactic: bunker, minutes: 30 },
    ];
    expect(exposures(recordMatchSegments(fresh, segments))).toEqual([2 / 3, 1 / 3, 1]);
    expect(recordMatch(fresh, press, 0)).toEqual(fresh);
  });

  test("two players in one cell do not learn it twice as fast", () => {
    const { exposure } = recordMatch(fresh, { formation: [{ cell: "LM" }, { cell: "LM" }] });
    expect(exposure["formation.cell=LM"]).toBe(1);
  });

  test("training is split among the filled slots, and what they share gets one full day", () => {
    const club = withSlots(fresh, press, null, bunker);
    expect(exposures(recordTraining(club))).toEqual([0.125, 0.125, 0.25]);
    expect(exposures(recordTraining(withSlots(fresh, press, press, press)))).toEqual([
      0.25, 0, 0.25,
    ]);
  });

  test("facilities speed up training", () => {
    const club = recordTraining(withSlots(fresh, press), { days: 4, facility: 1.5 });
    expect(exposures(club)).toEqual([1.5, 0, 1.5]);
  });

  test("time alone takes nothing away unless decay is on", () => {
    expect(recordRest(afterMatches(8), 365)).toEqual(afterMatches(8));
    const rested = recordRest(afterMatches(8, press, { decayHalfLife: 30 }), 60);
    expect(exposures(rested)[0]).toBeCloseTo(2, 12);
  });

  test("under decay, a week of training is seven days of it", () => {
    const club = withSlots(afterMatches(8, press, { decayHalfLife: 30 }), bunker);
    const dayByDay = Array.from({ length: 7 }).reduce((next) => recordTraining(next), club);
    expect(exposures(recordTraining(club, { days: 7 }))).toEqual(
      exposures(dayByDay).map((exposure) => expect.closeTo(exposure, 12)),
    );
    expect(exposures(dayByDay)[0]).toBeLessThan(8);
  });

  test("the active slot follows the tactics", () => {
    const club = withTacticSlot(fresh, 2, press);
    expect(club).toMatchObject({ slots: [null, null, press], activeSlot: 2 });
    const two = withActiveSlot(withTacticSlot(club, 1, bunker), 1);
    expect([two.activeSlot, withTacticSlot(two, 1, null).activeSlot]).toEqual([1, 2]);
  });

  test.each([
    ["out_of_range", () => recordMatch(fresh, press, -1)],
    ["out_of_range", () => recordMatch(fresh, press, Number.NaN)],
    ["wrong_format", () => recordMatch(press, fresh)],
    ["unknown_value", () => recordMatch(fresh, edited(press, { tempo: "fats" }))],
    ["missing_field", () => recordMatchSegments(fresh, [{ tactic: press }])],
    ["empty_slot", () => recordTraining(fresh)],
    ["unknown_field", () => recordTraining(withSlots(fresh, press), { day: 3 })],
    ["wrong_type", () => recordTraining(withSlots(fresh, press), 3)],
    ["out_of_range", () => recordRest(fresh, 1.5)],
    ["unknown_cell", () => withTacticSlot(fresh, 0, { formation: [{ cell: "LBB" }] })],
    [
      "unknown_role",
      () => withTacticSlot(fresh, 0, { formation: [{ cell: "CB", role: "libero" }] }),
    ],
    ["unknown_role", () => recordMatch(fresh, { formation: [{ cell: "CB", role: "libero" }] })],
    ["out_of_range", () => withTacticSlot(fresh, 20, press)],
    ["empty_slot", () => withActiveSlot(fresh, 1)],
    ["wrong_type", () => createExperience()],
  ])("bad input %# gets %s", (code, work) => {
    expect(problemOf(work).code).toBe(code);
  });
});

describe("from plain JavaScript", () => {
  const club = withSlots(fresh, press);
  // biome-ignore format: sound arguments for each function
  const CALLS = {
    createExperience: ["a", {}], loadExperience: [club], withSettings: [club, {}], vocabularyOf: [club],
    defineFields: [{}], defineVocabulary: [{}], withTacticSlot: [club, 0, press], withActiveSlot: [club, 0],
    recordMatch: [club, press, 90], recordMatchSegments: [club, []], recordTraining: [club, {}], recordRest: [club, 1],
    familiarityOf: [club, press], explainFamiliarity: [club, press], matchModifiers: [0.5, club],
    editCost: [club, press, press], forecastFamiliarity: [club, press, {}], timeToLevel: [club, press, 0.5, {}],
  };
  const WRONG = [
    undefined,
    null,
    7,
    "x",
    true,
    [],
    [null],
    {},
    () => 1,
    { format: club.format },
    { fields: 3 },
  ];
  const functions = Object.entries(api).filter(
    ([name, value]) => typeof value === "function" && name !== "OddsmithError",
  );

  test.each(functions)("%s works or gives a coded error, whatever it is passed", (name, run) => {
    run(...CALLS[name]);
    for (const at of CALLS[name].keys()) {
      for (const wrong of WRONG) {
        try {
          run(...CALLS[name].with(at, wrong));
        } catch (error) {
          expect(error, `argument ${at}: ${JSON.stringify(wrong)}`).toMatchObject({
            name: "OddsmithError",
          });
        }
      }
    }
  });
});

describe("the save", () => {
  const url = new URL("fixtures/stored/club-v1.json", import.meta.url);
  const stored = JSON.parse(readFileSync(url, "utf8"));

  test("a version 1 club opens whole", () => {
    expect(loadExperience(stored)).toEqual({ ...stored, version: 2 });
  });

  test("a version 2 club opens unchanged", () => {
    const later = JSON.parse(readFileSync(new URL("club-v2.json", url), "utf8"));
    expect(loadExperience(later)).toEqual(later);
  });

  test("what a club learned as CB, CB carries over to the cells that those are spread to", () => {
    const formation = [{ cell: "GK" }, { cell: "CB" }, { cell: "CB" }];
    const exposure = {
      "formation.shape=GK-CB-CB": 10,
      "formation.cell=GK": 10,
      "formation.cell=CB": 10,
      "formation.sectors=2-0-0": 10,
    };
    const club = loadExperience({
      ...stored,
      version: 2,
      settings: {},
      slots: [{ formation }],
      exposure,
    });
    const { features } = explainFamiliarity(club, { formation });
    expect(
      features
        .filter(({ axis }) => axis === "formation")
        .map(({ value, exposure }) => [value, exposure]),
    ).toEqual([
      ["2-0-0", 10],
      ["GK-LCB-RCB", 10],
      ["GK", 10],
      ["LCB", 10],
      ["RCB", 10],
    ]);
    expect(loadExperience(club)).toEqual(club);
  });

  test("what version 1 let into a slot is adopted or set aside, and is refused from now on", () => {
    const player = { id: 4, name: "Ana", attributes: { pace: 80 } };
    const formation = [
      { cell: "CB", role: "libero", player },
      { cell: "ST", role: { duty: "lurk" } },
      "GK",
    ];
    const club = loadExperience({ ...stored, slots: [{ formation }] });
    expect(club.slots[0].formation).toEqual([{ cell: "CB", role: "libero" }, { cell: "ST" }, "GK"]);
    expect(club.setAside).toEqual([
      { path: ["slots", 0, "formation", 0, "player"], value: player },
      { path: ["slots", 0, "formation", 1, "role"], value: { duty: "lurk" } },
    ]);
    expect(familiarityOf(loadExperience(club), club.slots[0]).overall).toBeGreaterThan(0.2);
    expect(
      problemOf(() => loadExperience({ ...stored, version: 2, slots: [{ formation }] })).code,
    ).toBe("unknown_role");
  });

  test("without fading, a version 1 club goes on to its release's figures", () => {
    const opened = withSettings(loadExperience(stored), { ...stored.settings, fade: 0 });
    const club = recordTraining(opened, { days: 3, facility: 1.2 });
    const [first, , third] = club.slots;
    const figures = [first, third].map((tactic) => familiarityOf(recordMatch(club, first), tactic));
    expect(figures.map(({ overall }) => overall.toFixed(10))).toMatchInlineSnapshot(`
      [
        "0.5241248573",
        "0.4861750930",
      ]
    `);
  });

  test("fields that we do not know survive every step", () => {
    const club = loadExperience({
      ...stored,
      coach: "Ana",
      settings: { ...stored.settings, later: 1 },
    });
    const played = recordRest(recordTraining(recordMatch(withTacticSlot(club, 1, press), press)));
    expect(withActiveSlot(played, 1)).toMatchObject({ coach: "Ana", settings: { later: 1 } });
  });

  test("new settings apply to old exposure, unless they strand a saved tactic", () => {
    const quicker = withSettings(afterMatches(2), { halfLife: 1 });
    expect(familiarityOf(quicker, press)).toEqual(familiarityOf(afterMatches(10), press));
    expect(problemOf(() => withSettings(loadExperience(stored), {})).code).toBe("unknown_field");
  });

  test.each([
    [{ version: 3 }, "newer_version", ["version"]],
    [{ format: "oddsmith/room" }, "wrong_format", ["format"]],
    [{ exposure: { a: -1 } }, "out_of_range", ["exposure", "a"]],
    [{ exposure: undefined }, "missing_field", ["exposure"]],
    [{ slots: [{ formation: "four" }] }, "invalid_formation", ["slots", 0, "formation"]],
  ])("refuses %j", (damage, code, path) => {
    expect(problemOf(() => loadExperience({ ...stored, ...damage }))).toMatchObject({ code, path });
  });

  test("the JSON Schema is current", async () => {
    const schema = z.toJSONSchema(clubSchema(), { io: "input" });
    const text = `${JSON.stringify(schema, null, 2)}\n`;
    await expect(text).toMatchFileSnapshot("../schemas/club.schema.json");
  });
});
