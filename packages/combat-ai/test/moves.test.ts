import { describe, expect, test } from "vitest";
import { explainOdds, formatExplanation, targetOdds } from "../src/index.js";
import { playFight } from "../src/odds/index.js";
import {
  allowedActions,
  createEncounter,
  encounterTargeting,
  executeEnemyTurnGroup,
  ignoredFields,
  loadEncounter,
  performAction,
  waitingPlayers,
} from "../src/play/index.js";
import { duel, errorOf, fixture, monster, near, ofKind } from "./support.js";

const start = (definition, seed = 1) => createEncounter(definition, { seed });
const use = (battle, name, playerId = "ana", target = undefined) =>
  performAction(battle, { kind: "move", playerId, name, target });
const endRound = (battle) => executeEnemyTurnGroup(battle).encounter;
const harmless = { moves: { poke: { hit: 1, damage: 0 } } };
const pair = (moves, foe = harmless, rest = {}) =>
  duel({}, foe, {
    players: ["ana", "bo"].map((playerId, at) => ({
      playerId,
      monster: monster(8, 9 - at * 8, 99),
      moves,
    })),
    ...rest,
  });

describe("a move", () => {
  test.each([
    ["actor.atk + actor.luck / 2 - target.def", 11],
    ["round - 9", 0],
  ])("reads items and buffs, rounds down, and never heals: %s", (damage, amount) => {
    const hero = {
      monster: monster(8, 2, 20, { luck: 1, buffs: [{ type: "LUCK", power: 2 }] }),
      heldItem: { stats: { atk: 3, luck: 2 } },
      moves: { jab: { hit: 1, damage } },
    };
    expect(ofKind(use(start(duel(hero)), "jab").events, "damaged")).toMatchObject([{ amount }]);
  });

  test("heals the most hurt ally, unless it is aimed", () => {
    const definition = pair({ mend: { heal: 5 } });
    definition.players[1].monster.hp = 50;
    const healed = (target) =>
      ofKind(use(start(definition), "mend", "ana", target).events, "healed");
    expect(healed()).toEqual([{ kind: "healed", target: "bo", amount: 5, hp: 55 }]);
    expect(healed("ana")).toMatchObject([{ target: "ana", amount: 0 }]);
  });

  test("for all reaches past a taunt, but not the hidden, and builds no focus", () => {
    const definition = pair(undefined, { moves: { quake: { all: true, hit: 1, damage: 1 } } });
    definition.players[0].taunting = true;
    definition.players.push({ playerId: "cy", monster: monster(1, 1, 9), untargetable: true });
    const { events, encounter } = executeEnemyTurnGroup(start(definition));
    expect(ofKind(events, "damaged").map(({ target }) => target)).toEqual(["ana", "bo"]);
    expect(encounter.recentTargets).toEqual({});
  });

  test("cools down and runs out, through saves", () => {
    const moves = JSON.parse(
      '{ "__proto__": { "cooldown": 2, "uses": 2, "damage": 0 }, "jab": { "damage": 0 } }',
    );
    let battle = start(duel({ moves }, harmless));
    const used = Array.from({ length: 8 }, () => {
      const step = performAction(battle, { kind: "attack", playerId: "ana" });
      battle = loadEncounter(JSON.parse(JSON.stringify(endRound(step.encounter))));
      return step.events[0].name[0];
    });
    expect(used.join("")).toBe("_jj_jjjj");
    expect(errorOf(() => use(battle, "__proto__")).code).toBe("none_left");
  });

  test("that is not allowed is refused, and a fighter with none waits", () => {
    const moves = { late: { when: "round > 5" } };
    const battle = start(duel({ moves }, { moves }));
    expect(errorOf(() => use(battle, "late")).code).toBe("not_allowed");
    expect(errorOf(() => use(battle, "lat")).problems).toMatchObject([{ suggestion: "late" }]);
    expect(allowedActions(battle, "ana")).toEqual([{ kind: "wait", playerId: "ana" }]);
    expect(ofKind(playFight(battle, { roundLimit: 1 }).events, "waited")).toHaveLength(2);
  });

  test("whose text is changed in place is compiled again", () => {
    const battle = start(duel({ moves: { jab: { hit: 1, damage: 1 } } }));
    battle.players[0].moves.jab.damage = 7;
    expect(use(battle, "jab").encounter.enemies[0].monster.hp).toBe(13);
  });
});

describe("taunts", () => {
  const taunt = (rounds) => ({ aim: "self", buffs: [{ type: "taunt", rounds }] });
  const moves = { long: taunt(4), short: taunt(1) };

  test("forced hits build no focus", () => {
    let battle = use(start(pair(moves)), "long").encounter;
    for (let round = 0; round < 4; round++) battle = endRound(battle);
    expect(targetOdds(battle.players, battle.recentTargets)).toEqual({
      ana: near(0.6),
      bo: near(0.4),
    });
    expect(battle.recentTargets).toEqual({});
  });

  test.each([
    ["ana", "bo"],
    ["bo", "ana"],
  ])("after %s, the newer taunt of %s wins until it ends", (older, newer) => {
    const battle = use(use(start(pair(moves)), "long", older).encounter, "short", newer).encounter;
    expect(targetOdds(battle.players)[newer]).toBe(1);
    const step = executeEnemyTurnGroup(battle);
    expect(step.events[0].target).toBe(newer);
    expect(executeEnemyTurnGroup(step.encounter).events[0].target).toBe(older);
  });
});

describe("an enemy's keys", () => {
  const battle = start(fixture("enemy-keys.json"));

  test("its untargetable buff keeps the players off", () => {
    for (const target of [undefined, "ogre"]) {
      const error = errorOf(() =>
        performAction(battle, { kind: "attack", playerId: "ana", target }),
      );
      expect(error).toMatchObject({ code: "invalid_target", path: ["target"] });
    }
    expect(playFight(battle).encounter).toMatchObject({
      outcome: "lost",
      enemies: [{ monster: { hp: 38 } }],
    });
  });

  test("its taunt draws the players", () => {
    const definition = duel();
    definition.enemies.push({ id: "wall", monster: monster(1, 1, 9), taunting: true });
    expect(allowedActions(start(definition), "ana")).toMatchObject([{ target: "wall" }]);
  });

  test("its profile reaches the pick and the odds", () => {
    const definition = pair(undefined, { profile: "boss" });
    definition.enemies.push({
      id: "imp",
      monster: monster(1, 1, 9),
      profile: { weight: "target.def" },
    });
    const encounter = start(definition);
    const picks = ofKind(executeEnemyTurnGroup(encounter).events, "target_picked");
    expect(picks[0].explanation.candidates[0].terms.def).toBe(30);
    const context = { encounter, enemy: encounter.enemies[1] };
    const odds = explainOdds(encounter.players, encounterTargeting(encounter, { enemy: "imp" }), {
      context,
    });
    expect(formatExplanation(odds)).toBe(
      "ana: 90.0%, score 9 (weight 9)\nbo: 10.0%, score 1 (weight 1)",
    );
    expect(picks[1].explanation).toMatchObject(odds);
    expect(errorOf(() => encounterTargeting(encounter)).code).toBe("missing_field");
  });

  test("those that nothing reads are listed", () => {
    const stats = monster(1, 1, 9, { luck: 1, dex: 2, buffs: [{ type: "poison", power: 1 }] });
    const hero = { attacks: 2, monster: stats, moves: { jab: { damage: "actor.luck" } } };
    expect(ignoredFields(start(duel(hero, { line: "back" }))).sort()).toEqual([
      "buffs.poison",
      "enemies.line",
      "players.attacks",
      "players.monster.dex",
    ]);
    expect(ignoredFields(battle)).toEqual([]);
  });
});

describe("initiative", () => {
  const actors = (events) => ofKind(events, "move_used").map(({ actor }) => actor);
  const haste = { aim: "self", buffs: [{ type: "def", power: 9 }] };

  test("without dice it is read anew each round", () => {
    const definition = pair(
      { haste },
      { ...harmless, monster: monster(1, 5, 9) },
      { initiative: "actor.def" },
    );
    let battle = start(definition);
    expect(errorOf(() => use(battle, "haste", "bo")).code).toBe("cannot_act");
    expect(actors(playFight(battle, { roundLimit: 2 }).events).join()).toBe(
      "ana,orc,bo,ana,bo,orc",
    );
    battle = endRound(use(battle, "haste").encounter);
    expect(waitingPlayers(battle)).toMatchObject([{ playerId: "bo" }]);
  });

  test("with dice it is rolled once", () => {
    const orders = [1, 2, 3, 4, 5, 6].map((seed) => {
      const battle = start(pair(harmless.moves, harmless, { initiative: "d20" }), seed);
      const { order } = battle;
      expect(actors(playFight(battle, { roundLimit: 2 }).events)).toEqual([...order, ...order]);
      return order.join();
    });
    expect(new Set(orders).size).toBeGreaterThan(1);
  });
});

test("in a version 1 save, the new names are the game's own", () => {
  const plain = fixture("stored/encounter-v1.json");
  const save = { ...structuredClone(plain), initiative: ["mage"], order: 3 };
  Object.assign(save.players[0], { moves: ["tackle"], moveState: [null] });
  Object.assign(save.enemies[0], { profile: "dragon.png", moves: { a: 1 } });
  const { encounter, events } = playFight(loadEncounter(save));
  expect(events).toEqual(playFight(loadEncounter(plain)).events);
  expect(encounter).toMatchObject({
    version: 3,
    ownFields: { initiative: ["mage"], order: 3 },
    enemies: [{ ownFields: { profile: "dragon.png", moves: { a: 1 } } }],
  });
  expect(encounter.players[0].ownFields).toEqual({ moves: ["tackle"], moveState: [null] });
});

test("in a version 2 save, the names of statuses and waves are the game's own", () => {
  const plain = fixture("stored/encounter-v2.json");
  const own = { statuses: ["tired"], waves: 3, ownFields: 1 };
  const save = { ...structuredClone(plain), ...own };
  Object.assign(save.players[0], { status: "ok", immune: true });
  // A step takes a save that was never loaded, as it did before there was a version 3.
  const { encounter, events } = playFight(save);
  expect(events).toEqual(playFight(loadEncounter(plain)).events);
  expect(encounter.ownFields).toEqual(own);
  expect(encounter.players[0]).toMatchObject({ status: "ok", immune: true });
});

test("a version 2 save goes on to pinned results", () => {
  const { encounter } = playFight(loadEncounter(fixture("stored/encounter-v2.json")));
  const hp = [...encounter.players, ...encounter.enemies].map((each) => each.monster.hp);
  expect(`${encounter.outcome} in round ${encounter.round}; HP ${hp}`).toMatchInlineSnapshot(
    `"won in round 6; HP 42,0,0"`,
  );
});

test("events are plain data, explanations included", () => {
  const { events } = executeEnemyTurnGroup(start(pair()));
  expect(structuredClone(events)).toEqual(JSON.parse(JSON.stringify(events)));
  expect({ ...events[0] }.explanation.candidates).toHaveLength(2);
});

test.each([
  [{ moves: { a: { damage: "2d6 +" } } }, "invalid_formula", "moves.a.damage"],
  [{ moves: { a: { damage: "actor.atck" } } }, "unknown_name", "moves.a.damage"],
  [
    { moves: { a: { damage: "target.rage" } }, monster: monster(1, 1, 1, { rage: 1 }) },
    "unknown_name",
    "moves.a.damage",
  ],
  [{ moves: { a: { when: "d6 > 3" } } }, "invalid_formula", "moves.a.when"],
  [{ moves: { a: { weight: "d6" } } }, "invalid_formula", "moves.a.weight"],
  [{ moves: { a: { hit: 80 } } }, "out_of_range", "moves.a.hit"],
  [{ moves: { a: { damge: 1 } } }, "unknown_field", "moves.a.damge"],
  [{ moves: { a: { weight: 0 }, b: { weight: 0 } } }, "invalid_weights", "moves"],
  [{ moves: {} }, "out_of_range", "moves"],
  [
    { moves: { a: { damage: 1, buffs: [{ type: "HP", power: -3 }] } } },
    "invalid_value",
    "moves.a.buffs.0.type",
  ],
  [
    { monster: monster(1, 1, 1, { buffs: [{ type: "hpMax", power: 3 }] }) },
    "invalid_value",
    "monster.buffs.0.type",
  ],
  [{ moves: { a: { aim: "self" } } }, "missing_field", "moves.a"],
  [{ moves: { a: { buffs: [{ type: "def", power: -1 }] } } }, "missing_field", "moves.a.aim"],
  [{ move: { a: {} } }, "unknown_field", "move"],
  [{ profile: { weight: 1, noise: 2 } }, "invalid_value", "profile.noise"],
  [{ profile: { roundDecay: 0.5 } }, "invalid_value", "profile.roundDecay"],
  [{ profile: { terms: { focus: 1 } } }, "duplicate_id", "profile.terms.focus"],
])("an enemy with %j is refused at load", (foe, code, place) => {
  const path = ["enemies", 0, ...place.split(".").map((key) => (key === "0" ? 0 : key))];
  expect(errorOf(() => start(duel({}, foe)))).toMatchObject({ code, path });
});

test.each([
  [{ moves: { a: { weight: "round - 1" } } }, "invalid_weights", "moves"],
  [{ moves: { a: { hit: "actor.atk" } } }, "out_of_range", "moves.a.hit"],
  [{ moves: { a: { hit: 1, damage: "1 / (round - 1)" } } }, "not_finite", "moves.a.damage"],
])("an enemy with %j fails in play, and says where", (foe, code, place) => {
  const path = ["enemies", 0, ...place.split(".")];
  expect(errorOf(() => endRound(start(duel({}, foe))))).toMatchObject({ code, path });
});
