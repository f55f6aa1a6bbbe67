import { expect, test } from "vitest";
import {
  attackShares,
  decayFocus,
  expectedShares,
  explainOdds,
  monsterTargeting,
  pickOdds,
  pickTarget,
  recordHit,
  sweepShares,
  tuneShare,
} from "../src/index.js";
import { errorOf, target } from "./support.js";

const party = [target("a", 10), target("b", 5)];
const knob = { attacks: 2, vary: { setting: "noise" } };

test.each([
  ["pickTarget", pickTarget, { rng: Math.random }, "recentTargets"],
  ["pickOdds", pickOdds, {}, "a"],
  ["explainOdds", explainOdds, {}, "focs"],
  ["attackShares", attackShares, { attacks: 2 }, "attackPerRound"],
  ["sweepShares", sweepShares, knob, "step"],
  ["tuneShare", tuneShare, { ...knob, goal: { target: "a", share: 0.5 } }, "points"],
  ["expectedShares", (all, _, options) => expectedShares(all, options), { attacks: 2 }, "profile"],
])("%s refuses an option that it would ignore", (_, work, options, key) => {
  const error = errorOf(() => work(party, monsterTargeting, { ...options, [key]: 2 }));
  expect(error).toMatchObject({ code: "unknown_field", path: [key] });
});

test.each([undefined, "boss", { noise: 3 }])("a profile of %j needs defineTargeting", (profile) => {
  const error = errorOf(() => pickOdds(party, { ...monsterTargeting, profile }));
  expect(error).toMatchObject({ code: "wrong_type", path: ["targeting"] });
});

test("the focus helpers start from no focus, and refuse a Map", () => {
  const { profile } = monsterTargeting;
  const hits = new Map([["a", 2]]);
  expect(recordHit(undefined, "a")).toEqual({ a: 1 });
  expect(decayFocus(undefined, profile, "round")).toEqual({});
  expect(errorOf(() => recordHit(hits, "a")).code).toBe("wrong_type");
  expect(errorOf(() => decayFocus(hits, profile, "round")).code).toBe("wrong_type");
});

test("a long run is sampled fewer times", () => {
  const crowd = Array.from({ length: 40 }, (_, index) => target(`p${index}`, index));
  const options = { attacks: 20, stateLimit: 0, vary: { setting: "noise" }, points: 2 };
  expect(sweepShares(crowd, monsterTargeting, options)).toEqual(
    sweepShares(crowd, monsterTargeting, { ...options, samples: 1000 }),
  );
});
