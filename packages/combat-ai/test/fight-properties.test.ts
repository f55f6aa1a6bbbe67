import fc from "fast-check";
import { expect, test } from "vitest";
import {
  allowedActions,
  createEncounter,
  executeEnemyTurnGroup,
  performAction,
  waitingPlayers,
} from "../src/encounter/index.js";
import { fightOdds, playFight } from "../src/fight/index.js";
import { createRng } from "../src/index.js";
import { near, total } from "./support.js";

const some = (fields) => fc.record(fields, { requiredKeys: [] });
const oneOf = fc.constantFrom;
const buff = (type, power, rest) => [{ type, power, rounds: 2, ...rest }];

const attacks = some({
  hit: oneOf(0.6, 1, "d4 > 1"),
  damage: oneOf(5, "d2 + 3", "actor.atk - target.def", "round % 2 ? 7 : 3"),
});
const specials = fc
  .tuple(
    oneOf(
      { heal: 4, uses: 1 },
      { damage: 4, all: true },
      { damage: 4, heal: "damage / 2", uses: 1 },
      { aim: "self", buffs: buff("taunt", 0), uses: 1 },
      { aim: "self", buffs: buff("untargetable", 0), uses: 1 },
      { damage: 3, buffs: buff("def", -2) },
    ),
    some({
      weight: oneOf(3, "target.hp"),
      cooldown: oneOf(1),
      when: oneOf("round > 1", "actor.hp < 8"),
    }),
  )
  .map((parts) => Object.assign({}, ...parts));
const moves = fc.option(fc.record({ special: specials, plain: attacks }), { nil: undefined });
const monsters = fc
  .record({
    atk: fc.integer({ min: 5, max: 7 }),
    def: fc.nat(2),
    hp: fc.integer({ min: 5, max: 9 }),
  })
  .map((stats) => ({ ...stats, hpMax: stats.hp }));
const profiles = fc.oneof(
  oneOf(
    undefined,
    "boss",
    { weight: "target.hp" },
    { weight: 1, terms: { frail: "3 - target.def" } },
  ),
  some({
    noise: oneOf(0, 20),
    focusPenalty: oneOf(-8, 20),
    terms: oneOf({ low: "-2 * target.hp" }),
  }),
);
const side = (fields) =>
  fc.array(fc.record({ monster: monsters, moves, ...fields }), { minLength: 1, maxLength: 2 });
const battles = fc
  .record({
    kind: oneOf("group", "boss"),
    players: side({}),
    enemies: side({ profile: profiles, attacks: oneOf(1, 1, 2) }),
    initiative: oneOf(undefined, "actor.hp", "d2 + actor.def"),
  })
  .filter(({ players, enemies }) => players.length + enemies.length < 4)
  .map(({ players, enemies, ...rest }) => ({
    ...rest,
    players: players.map((each, at) => ({ ...each, playerId: `p${at}` })),
    enemies: enemies.map((each, at) => ({ ...each, id: `e${at}` })),
  }));

const lastAllowed = (encounter, { playerId, monster }) =>
  monster.hp < 3 ? { kind: "flee", playerId } : allowedActions(encounter, playerId).at(-1);

/** Fleeing is certain, so that no fight drags on. */
const rules = { fleeChance: () => 1 };

function stepThrough(start, policy) {
  const events = [];
  let encounter = start;
  while (!encounter.outcome) {
    const [player] = waitingPlayers(encounter);
    const step = player
      ? performAction(encounter, policy(encounter, player))
      : executeEnemyTurnGroup(encounter);
    encounter = step.encounter;
    events.push(...step.events);
  }
  return { encounter, events };
}

/** Holds the mean of values to what was predicted. Chances get their own, known, variance. */
function expectMean(values, mean, isChance = false) {
  const found = total(values) / values.length;
  const variance = isChance
    ? mean * (1 - mean)
    : total(values.map((it) => (it - mean) ** 2)) / values.length;
  const margin = 4.5 * Math.sqrt(Math.abs(variance) / values.length) + 4 / values.length;
  expect(Math.abs(found - mean)).toBeLessThanOrEqual(margin);
}

/** Only initiative with dice needs a new battle for each seed. */
function seeded(battle, plays) {
  const first = createEncounter(battle, { seed: 0 });
  return Array.from({ length: plays }, (_, seed) =>
    battle.initiative?.startsWith("d")
      ? createEncounter(battle, { seed })
      : { ...first, rng: createRng(seed).state() },
  );
}

test("played fights keep to their exact odds", () => {
  const property = fc.property(
    battles,
    oneOf("attack", "random", lastAllowed),
    (battle, policy) => {
      const { method, outcomes, rounds, players } = fightOdds(battle, { policy, rules });
      const ends = seeded(battle, 400).map(
        (start) => playFight(start, { policy, rules }).encounter,
      );
      expect([method, total(outcomes)]).toEqual(["exact", near(1)]);
      for (const name of ["won", "lost", "fled"]) {
        expectMean(
          ends.map(({ outcome }) => Number(outcome === name)),
          outcomes[name],
          true,
        );
      }
      expectMean(
        ends.map(({ round }) => round),
        rounds.mean,
      );
      Object.values(players).forEach(({ fallChance, hpLeft }, at) => {
        const hp = ends.map((end) => end.players[at].monster.hp);
        expectMean(
          hp.map((left) => Number(left === 0)),
          fallChance,
          true,
        );
        expectMean(hp, hpLeft);
      });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 14 });
});

test("a fight step by step is the fight that is played at once", () => {
  const property = fc.property(battles, fc.nat(), (battle, seed) => {
    const start = createEncounter(battle, { seed });
    expect(stepThrough(start, lastAllowed)).toEqual(playFight(start, { policy: lastAllowed }));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("merging states changes no odds", () => {
  // A rule that reads both makes every round and every hit count.
  const hitChance = ({ encounter }) => 0.9 + 0 * (encounter.round + total(encounter.recentTargets));
  const property = fc.property(battles, (battle) => {
    const whole = fightOdds(battle, { rules: { hitChance }, roundLimit: 12 }).outcomes;
    const { won } = fightOdds(battle).outcomes;
    expect(Math.abs(won - whole.won)).toBeLessThanOrEqual(whole.unfinished + 1e-12);
  });
  fc.assert(property, { seed: 2, numRuns: 8 });
});

test("no policy beats best, and its play wins what it says", () => {
  const property = fc.property(battles, (battle) => {
    const { outcomes, best } = fightOdds(battle, { policy: "best" });
    expect(outcomes.won).toEqual(near(best.optimal));
    for (const policy of ["attack", "random"]) {
      expect(fightOdds(battle, { policy }).outcomes.won).toBeLessThanOrEqual(best.optimal + 1e-12);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 12 });
});
