import { expect, test } from "vitest";
import * as main from "../src/index.js";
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
import * as fight from "../src/odds/index.js";
import * as encounter from "../src/play/index.js";
import { duel, errorOf, target } from "./support.js";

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

const battle = encounter.createEncounter(duel(), { seed: 1 });
const decision = pickTarget(party, monsterTargeting, { rng: Math.random });
const explanation = main.explainPick(decision);
const lookups = { getPlayerById: () => ({}), getActiveMonsterOfPlayer: () => party[0].monster };
const stat = { vary: { target: "orc", stat: "hp" }, from: 1, to: 2 };
const loop = { start: 0, step: () => 1, outcome: (state) => (state ? "end" : null) };
const cell = { x: 0, y: 0 };

/** A good call of each function. */
const CALLS = {
  allowedActions: [battle, "ana", {}],
  attackShares: [party, monsterTargeting, { attacks: 1 }],
  buildEligibleTargets: [{ participants: ["a"] }, lookups],
  calculateEffectiveDefense: [party[0].monster, null, null],
  compareFights: [duel(), duel(), {}],
  createChance: [1],
  createEncounter: [duel(), { seed: 1 }],
  createRng: [1],
  decayFocus: [{}, monsterTargeting.profile, "round"],
  defineProfile: [{}],
  defineTargeting: [monsterTargeting],
  encounterTargeting: [battle, {}],
  endBattleAndDistributeRewards: [{ ...battle, outcome: "won" }],
  executeEnemyTurnGroup: [battle, {}],
  expectedShares: [party, { attacks: 1 }],
  explainOdds: [party, monsterTargeting, {}],
  explainPick: [decision],
  fightOdds: [duel(), {}],
  formatExclusion: [{ id: "a", reason: "fled" }],
  formatExplanation: [explanation],
  gridDistance: [cell, cell, "manhattan"],
  ignoredFields: [battle],
  isStanding: [party[0]],
  loadEncounter: [battle],
  loadParty: [{ targets: party }],
  outcomeOdds: [loop, {}],
  performAction: [battle, { kind: "attack", playerId: "ana" }, {}],
  pickEnemyTargetByDEF: [party, {}, Math.random],
  pickOdds: [party, monsterTargeting, {}],
  pickTarget: [party, monsterTargeting, { rng: Math.random }],
  playFight: [battle, {}],
  recordHit: [{}, "a"],
  sweepFight: [duel(), { ...stat, points: 2 }],
  sweepShares: [party, monsterTargeting, { ...knob, points: 2 }],
  targetOdds: [party, {}],
  tuneFight: [duel(), { ...stat, goal: { won: 0.5 } }],
  tuneShare: [
    party,
    monsterTargeting,
    { ...knob, to: 1, step: 1, goal: { target: "a", share: 0.5 } },
  ],
  waitingPlayers: [battle],
};

const WRONG = [undefined, null, 7, "text", true, [], [null], [7], {}, () => {}];

const functions = Object.entries({ ...main, ...encounter, ...fight }).filter(
  ([name, value]) => typeof value === "function" && name !== "OddsmithError",
);

test.each(functions)("%s gives no raw error for a wrong argument", (name, work) => {
  const good = CALLS[name];
  work(...good);
  const raw = good.flatMap((_, at) =>
    WRONG.flatMap((wrong) => {
      try {
        work(...good.with(at, wrong));
        return [];
      } catch (error) {
        return error instanceof main.OddsmithError
          ? []
          : [`${at} ${JSON.stringify(wrong)}: ${error}`];
      }
    }),
  );
  expect(raw).toEqual([]);
});
