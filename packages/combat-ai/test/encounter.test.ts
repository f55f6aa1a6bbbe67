import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createEncounter,
  endBattleAndDistributeRewards,
  executeEnemyTurnGroup,
  loadEncounter,
  performAction,
  waitingPlayers,
} from "../src/play/index.js";
import { errorOf, fixture, monster, ofKind } from "./support.js";

const player = (playerId, rest) => ({ playerId, monster: monster(12, 6, 60), ...rest });
const ogre = (rest) => ({ id: "ogre", monster: monster(13, 4, 80), ...rest });
const start = (changes, seed = 1) =>
  createEncounter(
    { kind: "group", players: [player("ana"), player("bo")], enemies: [ogre()], ...changes },
    { seed },
  );

const buffing = (type) => ({
  aim: "self",
  effects: ({ actor }) => [
    { kind: "buff", target: actor.id, buff: { type, power: 10, rounds: 2 } },
  ],
});
const rules = {
  hitChance: () => 1,
  skills: { guard: buffing("DEF"), taunt: buffing("taunt"), hide: buffing("untargetable") },
  items: {
    potion: {
      aim: "ally",
      effects: ({ target }) => [{ kind: "heal", target: target.id, amount: 99 }],
    },
  },
};
const act = (encounter, action, more) =>
  performAction(encounter, { playerId: "ana", ...action }, { rules: { ...rules, ...more } });
const enemyTurn = (encounter, more) =>
  executeEnemyTurnGroup(encounter, { rules: { ...rules, ...more } });

function deepFreeze(value) {
  if (typeof value === "object" && value !== null)
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function fightOn(first, between = deepFreeze) {
  const events = [];
  let encounter = first;
  while (!encounter.outcome) {
    encounter = between(encounter);
    const playerId = waitingPlayers(encounter)[0]?.playerId;
    const step = playerId
      ? performAction(encounter, { kind: "attack", playerId })
      : executeEnemyTurnGroup(encounter);
    encounter = step.encounter;
    events.push(...step.events);
  }
  return { encounter, events };
}

describe("the enemies' turn", () => {
  test("focus grows on a hit, and not on a miss", () => {
    const { encounter, events } = enemyTurn(start());
    expect(encounter.recentTargets).toEqual({ [events[0].explanation.picked]: 1 });
    expect(enemyTurn(start(), { hitChance: () => 0 }).encounter.recentTargets).toEqual({});
  });

  test("a buff counts until it expires", () => {
    const alone = start({ kind: "wild", players: [player("ana", { skills: { guard: 1 } })] });
    const first = enemyTurn(act(alone, { kind: "skill", name: "guard" }).encounter);
    const second = enemyTurn(first.encounter);
    const steps = [first, second, enemyTurn(second.encounter)];
    expect(steps.map(({ events }) => ofKind(events, "damaged")[0].amount)).toEqual([5, 5, 10]);
    expect(steps.map(({ events }) => ofKind(events, "buff_expired").length)).toEqual([0, 1, 0]);
  });

  test.each([
    ["taunt", { id: "bo", reason: "taunt" }],
    ["hide", { id: "ana", reason: "untargetable" }],
  ])("%s leaves a player out", (name, exclusion) => {
    const battle = start({ players: [player("ana", { skills: { [name]: 1 } }), player("bo")] });
    const { events } = enemyTurn(act(battle, { kind: "skill", name }).encounter);
    expect(events[0].explanation.excluded).toEqual([exclusion]);
  });

  test("a game's own term and damage rule are used", () => {
    const targeting = { terms: { grudge: (_, { enemy }) => enemy.monster.atk } };
    const { events } = enemyTurn(start(), { targeting, damage: () => 999 });
    expect(events[0].explanation.candidates[0].terms.grudge).toBe(13);
    expect(events.map(({ kind }) => kind)).toEqual([
      "target_picked",
      "attacked",
      "damaged",
      "defeated",
      "round_started",
    ]);
  });

  test("focus decays by round, and by a boss's phase", () => {
    const profile = { roundDecay: 0.5, phaseDecay: 1 };
    const { encounter } = enemyTurn(
      start({ kind: "boss", profile, players: [player("ana")], enemies: [ogre({ attacks: 3 })] }),
    );
    expect(encounter.recentTargets).toEqual({ ana: 1.5 });
    const wounded = act(encounter, { kind: "attack" }, { damage: () => 40 });
    expect(wounded.encounter).toMatchObject({ phase: 2 });
    expect(wounded.encounter.recentTargets).toEqual({});
  });
});

describe("actions", () => {
  test("an item heals no further than hpMax, and runs out", () => {
    const hurt = player("ana", { monster: { ...monster(1, 1, 60), hp: 45 }, items: { potion: 1 } });
    const potion = { kind: "item", name: "potion" };
    const { encounter, events } = act(start({ players: [hurt] }), potion);
    expect(events[1]).toEqual({ kind: "healed", target: "ana", amount: 15, hp: 60 });
    expect(errorOf(() => act(enemyTurn(encounter).encounter, potion)).code).toBe("none_left");
  });

  test("a player who flees is not attacked or paid", () => {
    const battle = start({ enemies: [ogre({ rewards: { xp: 9 } })] });
    const { encounter, events } = enemyTurn(
      act(battle, { kind: "flee" }, { fleeChance: () => 1 }).encounter,
    );
    expect(events[0].explanation.excluded).toEqual([{ id: "ana", reason: "fled" }]);
    const won = act(encounter, { kind: "attack", playerId: "bo" }, { damage: () => 80 });
    expect(endBattleAndDistributeRewards(won.encounter).rewards).toEqual({ bo: { xp: 9 } });
  });

  test("by default there is an escape from a wild battle, and none from a boss", () => {
    const outcomes = (kind) =>
      new Set(
        Array.from(
          { length: 20 },
          (_, seed) =>
            act(start({ kind, players: [player("ana")] }, seed), { kind: "flee" }).encounter
              .outcome,
        ),
      );
    expect(outcomes("wild")).toEqual(new Set(["fled", null]));
    expect(outcomes("boss")).toEqual(new Set([null]));
  });

  test.each([
    [{ kind: "atack" }, {}, "unknown_value"],
    [{ kind: "attack", playerId: "anna" }, {}, "unknown_target"],
    [{ kind: "attack", target: "bo" }, {}, "invalid_target"],
    [{ kind: "skill", name: "gaurd" }, {}, "unknown_ability"],
    [{ kind: "skill", name: "guard" }, {}, "none_left"],
    [{ kind: "attack" }, { damage: () => Number.NaN }, "wrong_type"],
    [{ kind: "attack" }, { hitChance: () => 90 }, "out_of_range"],
  ])("%o is refused", (action, more, code) => {
    expect(errorOf(() => act(start(), action, more)).code).toBe(code);
  });

  test("steps out of turn are refused", () => {
    const attack = { kind: "attack" };
    expect(errorOf(() => act(act(start(), attack).encounter, attack)).code).toBe("cannot_act");
    expect(errorOf(() => endBattleAndDistributeRewards(start())).code).toBe("battle_not_over");
    expect(errorOf(() => enemyTurn(fightOn(start()).encounter)).code).toBe("battle_over");
  });
});

describe("rewards", () => {
  test("they add up exactly, and are paid once", () => {
    const property = fc.property(
      fc.integer({ min: 1, max: 7 }),
      fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
      (count, golds) => {
        const players = Array.from({ length: count }, (_, index) => player(`p${index}`));
        const enemies = golds.map((gold, index) => ({
          id: `e${index}`,
          monster: monster(0, 0, 1),
          rewards: { gold },
        }));
        const { encounter, rewards } = endBattleAndDistributeRewards(
          fightOn(start({ players, enemies })).encounter,
        );
        const paid = Object.values(rewards).map(({ gold }) => gold);
        expect(paid.reduce((a, b) => a + b)).toBe(golds.reduce((a, b) => a + b));
        expect(Math.max(...paid) - Math.min(...paid)).toBeLessThanOrEqual(1);
        const reopened = loadEncounter(JSON.parse(JSON.stringify(encounter)));
        expect(errorOf(() => endBattleAndDistributeRewards(reopened)).code).toBe("already_paid");
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("a lost battle pays nothing", () => {
    const { encounter } = fightOn(
      start({ enemies: [ogre({ monster: monster(99, 99, 99), rewards: { xp: 5 } })] }),
    );
    expect(encounter.outcome).toBe("lost");
    expect(endBattleAndDistributeRewards(encounter).rewards).toEqual({});
  });
});

describe("definitions and saves", () => {
  test.each([1, 2, 3])("seed %d: going through JSON at every step changes nothing", (seed) => {
    const battle = start(
      { kind: "boss", players: [player("__proto__"), player("bo")], profile: { roundDecay: 0.3 } },
      seed,
    );
    expect(fightOn(battle, (each) => loadEncounter(JSON.parse(JSON.stringify(each))))).toEqual(
      fightOn(battle),
    );
  });

  test("a battle can start with hits already taken", () => {
    const firstPick = (recentTargets) => {
      const battle = start({ recentTargets, profile: { rankWeights: [1] } });
      return ofKind(enemyTurn(battle).events, "target_picked")[0].target;
    };
    expect([firstPick({ ana: 3 }), firstPick({ bo: 3 })]).toEqual(["bo", "ana"]);
  });

  test("unknown fields survive", () => {
    const save = { ...start({ players: [player("ana", { portrait: "a.png" })] }), weather: "rain" };
    expect(fightOn(loadEncounter(save)).encounter).toMatchObject({
      weather: "rain",
      players: [{ portrait: "a.png" }],
    });
  });

  test.each([
    [{ kind: "wild" }, "out_of_range"],
    [{ enemies: [] }, "out_of_range"],
    [{ enemies: [ogre({ id: "ana" })] }, "duplicate_id"],
    [{ enemies: [ogre({ reward: {} })] }, "unknown_field"],
    [{ recentTargets: { ogre: 1 } }, "unknown_target"],
    [{ players: [player("ana", { moves: { 20: {}, 10: { heal: 5 } } })] }, "invalid_value"],
    [{ enemies: [ogre({ rewards: { xp: 0.5 } })] }, "wrong_type"],
  ])("the definition %j is refused", (changes, code) => {
    expect(errorOf(() => start(changes)).code).toBe(code);
  });

  test.each([
    [{ version: 4 }, "newer_version"],
    [{ format: "oddsmith/room" }, "wrong_format"],
    [{ rng: [0, 0, 0, 0] }, "invalid_rng_state"],
  ])("a save with %j is refused", (changes, code) => {
    expect(errorOf(() => loadEncounter({ ...start(), ...changes })).code).toBe(code);
  });

  const summary = ({ encounter, events }) => {
    const hp = encounter.players.map((each) => each.monster.hp);
    const picks = ofKind(events, "target_picked").map(({ explanation }) => explanation.picked);
    return `${encounter.outcome} in round ${encounter.round}; HP ${hp}; picks ${picks}`;
  };

  test("a version 1 definition plays to pinned results", () => {
    const battle = createEncounter(fixture("stored/encounter-definition-v1.json"), { seed: 1 });
    expect(summary(fightOn(battle))).toMatchInlineSnapshot(
      `"won in round 5; HP 36,40,60; picks tank,tank,tank,rogue,tank,tank,tank,rogue"`,
    );
  });

  test("a version 1 save goes on to pinned results", () => {
    expect(
      summary(fightOn(loadEncounter(fixture("stored/encounter-v1.json")))),
    ).toMatchInlineSnapshot(
      `"won in round 6; HP 36,22,39; picks rogue,rogue,tank,rogue,tank,tank"`,
    );
  });
});

describe("a game's own arguments", () => {
  test.each([
    [{ hitChance: () => 1 }, "unknown_field", "hitChance"],
    [{ rules: { hitchance: () => 1 } }, "unknown_field", "rules.hitchance"],
    [{ rules: { hitChance: 1 } }, "wrong_type", "rules.hitChance"],
    [{ rules: { targeting: { profile: "boss" } } }, "unknown_field", "rules.targeting.profile"],
    [
      { rules: { items: { x: { aim: "foe", effects() {} } } } },
      "unknown_value",
      "rules.items.x.aim",
    ],
  ])("%j is refused", (options, code, place) => {
    const error = { code, path: place.split(".") };
    const attack = { kind: "attack", playerId: "ana" };
    expect(errorOf(() => performAction(start(), attack, options))).toMatchObject(error);
    expect(errorOf(() => executeEnemyTurnGroup(start(), options))).toMatchObject(error);
  });

  test.each([executeEnemyTurnGroup, endBattleAndDistributeRewards, waitingPlayers])(
    "%#: a step is not a battle",
    (work) => {
      expect(errorOf(() => work(executeEnemyTurnGroup(start()))).code).toBe("wrong_format");
    },
  );

  test("a monster with getters fights as a plain one does", () => {
    class Knight {
      atk = 12;
      hp = 60;
      hpMax = 60;
      _def = 6;
      get def() {
        return this._def;
      }
    }
    const battle = start({ players: [player("ana", { monster: new Knight() })] });
    const next = (encounter) => executeEnemyTurnGroup(encounter, { rules }).encounter;
    const { players } = loadEncounter(JSON.parse(JSON.stringify(next(next(battle)))));
    expect(players[0].monster).toMatchObject({ def: 6, hp: 40 });
  });
});
