import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createExperience,
  editCost,
  familiarityOf,
  forecastFamiliarity,
  recordMatch,
  recordRest,
  recordTraining,
  timeToLevel,
} from "../src/index.js";
import {
  afterMatches,
  anyTactic,
  bunker,
  edited,
  press,
  problemOf,
  SEEDED,
  withSlots,
} from "./clubs.js";

describe("the cost of an edit", () => {
  test("lists what changes, the dearest first", () => {
    const to = { ...edited(press, { tempo: "fast", line: "low" }), formation: "4-2-3-1" };
    const { changes } = editCost(afterMatches(20), press, to);
    expect(changes.map(({ name }) => name)).toEqual(["shape", "line", "cell", "tempo"]);
    expect(changes[2]).toMatchObject({ from: ["LCM", "CM", "RCM"], to: ["LDM", "RDM", "CAM"] });
  });

  test("is nothing for no change, and negative for going back to what the club knows", () => {
    expect(editCost(afterMatches(20), press, press)).toMatchObject({
      changes: [],
      cost: { overall: 0 },
    });
    expect(editCost(afterMatches(20), bunker, press).cost.overall).toBeLessThan(0);
  });

  test("its parts add up to the change in familiarity", () => {
    const check = (from, to) => {
      const club = afterMatches(6, from);
      const { after, cost, changes } = editCost(club, from, to);
      expect(after).toEqual(familiarityOf(club, to));
      expect(changes.reduce((sum, change) => sum + change.cost, 0)).toBeCloseTo(cost.overall, 12);
    };
    fc.assert(fc.property(anyTactic, anyTactic, check), SEEDED);
  });
});

describe("looking ahead", () => {
  test("a forecast is what recording gives, with decay or without", () => {
    const check = (played, tactic, decayHalfLife) => {
      const club = withSlots(afterMatches(6, played, { decayHalfLife }), played);
      const routine = { minutes: 70, restDays: 3, facility: 1.3 };
      const forecast = forecastFamiliarity(club, tactic, {
        ...routine,
        matches: 2,
        trainingDays: 2,
      });
      const play = (next) => recordMatch(recordRest(next, 3), tactic, 70);
      const train = (next) => recordTraining(next, { facility: 1.3 });
      expect(forecast.matches).toEqual(
        [club, play(club), play(play(club))].map((c) => familiarityOf(c, tactic)),
      );
      const trained = train(train(withSlots(club, played, tactic)));
      expect(forecast.trainingDays[2]).toEqual(familiarityOf(trained, tactic));
    };
    const decay = fc.constantFrom(undefined, 40);
    fc.assert(fc.property(anyTactic, anyTactic, decay, check), { ...SEEDED, numRuns: 40 });
  });

  test("the time to a level is the first step that reaches it", () => {
    const club = withSlots(createExperience("lume"), press, bunker);
    const { matches, trainingDays } = timeToLevel(club, press, 0.8, { axis: "formation" });
    const reached = (next) => familiarityOf(next, press).formation >= 0.8;
    const played = [matches - 1, matches].map((count) => recordMatch(club, press, 90 * count));
    const trained = [trainingDays - 1, trainingDays].map((days) => recordTraining(club, { days }));
    expect([...played, ...trained].map(reached)).toEqual([false, true, false, true]);
    expect(matches).toBe(12);
  });

  test("a level that is reached takes no time, and one out of reach has none", () => {
    const never = { matches: null, trainingDays: null };
    expect(timeToLevel(afterMatches(20), press, 0.9)).toEqual({ matches: 0, trainingDays: 0 });
    expect(timeToLevel(afterMatches(20), press, 1)).toEqual(never);
    const forgetful = createExperience("lume", { decayHalfLife: 7 });
    expect(timeToLevel(forgetful, press, 0.9, { restDays: 7 })).toEqual(never);
  });

  test.each([
    ["out_of_range", (club) => timeToLevel(club, press, 80)],
    ["unknown_value", (club) => timeToLevel(club, press, 0.8, { axis: "overal" })],
    ["unknown_field", (club) => forecastFamiliarity(club, press, { match: 3 })],
    ["out_of_range", (club) => forecastFamiliarity(club, press, { matches: 2001 })],
  ])("bad input %# gets %s", (code, work) => {
    expect(problemOf(() => work(afterMatches(1))).code).toBe(code);
  });
});
