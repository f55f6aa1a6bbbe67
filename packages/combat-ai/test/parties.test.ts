import { describe, expect, test } from "vitest";
import { compareFights, fightOdds, playFight } from "../src/odds/index.js";
import {
  createEncounter,
  endBattleAndDistributeRewards,
  executeEnemyTurnGroup,
  ignoredFields,
  loadEncounter,
  performAction,
  waitingPlayers,
} from "../src/play/index.js";
import { duel, errorOf, fixture, monster, near, ofKind } from "./support.js";

const PARTIES = fixture("parties.json").filter(({ best }) => best !== undefined);
const start = (definition) => createEncounter(definition, { seed: 1 });
const use = (battle, name, playerId = "ana") =>
  performAction(battle, { kind: "move", playerId, name });
const saved = ({ encounter }) => loadEncounter(JSON.parse(JSON.stringify(encounter)));
const idle = { moves: { idle: { hit: 1, damage: 0 } } };
const caster = (moves, stats = {}) => ({
  monster: monster(8, 2, 20, { mp: 5, mpMax: 6, ...stats }),
  moves,
});

test.each(PARTIES)("$name has the reference odds", ({ battle, attack, best }) => {
  for (const [policy, won] of Object.entries({ attack, best })) {
    expect(fightOdds(battle, { policy })).toMatchObject({
      method: "exact",
      outcomes: { won: near(won) },
    });
  }
});

describe("resources", () => {
  const moves = {
    zap: { hit: 0, cost: { mp: 3 } },
    rest: { aim: "self", restore: { mp: 9 } },
    bleed: { hit: 1, damage: 1, cost: { hp: 4 } },
  };
  const battle = start(duel(caster(moves), idle));

  test("are paid on a miss, run out, and are restored up to their maximum", () => {
    const step = use(battle, "zap");
    expect(ofKind(step.events, "paid")).toEqual([
      { kind: "paid", target: "ana", stat: "mp", amount: 3, left: 2 },
    ]);
    const next = saved(executeEnemyTurnGroup(saved(step)));
    expect(errorOf(() => use(next, "zap"))).toMatchObject({
      code: "not_allowed",
      message: expect.stringContaining("mp"),
    });
    expect(use(next, "rest").encounter.players[0].monster.mp).toBe(6);
    expect(use(next, "bleed").encounter.players[0].monster.hp).toBe(16);
  });

  test("are not listed as ignored, and the odds say what is left", () => {
    expect(ignoredFields(battle)).toEqual([]);
    const { fighters } = fightOdds(
      duel(caster({ zap: { hit: 1, damage: 15, cost: { mp: 2 } } }), idle),
    );
    expect(fighters.ana).toEqual({
      moves: { zap: { uses: 2, damage: 20, healing: 0, kills: 1 } },
      resources: { mp: 1 },
    });
  });
});

describe("a status", () => {
  const statuses = { burn: { rounds: 2, damage: 3 }, stun: { skip: 1, breaks: 1 } };
  const moves = {
    torch: { hit: 1, inflict: { burn: 1 } },
    bash: { hit: 1, inflict: { stun: 1 } },
    jab: { hit: 1, damage: 1 },
  };
  const battle = start(duel({ moves }, idle, { statuses }));

  test("acts at each round's end until it runs out, through saves", () => {
    const first = executeEnemyTurnGroup(saved(use(battle, "torch")));
    expect(first.encounter.enemies[0]).toMatchObject({ monster: { hp: 17 }, status: { burn: 1 } });
    const second = executeEnemyTurnGroup(saved(first));
    expect(second.events.slice(-4, -1).map(({ kind }) => kind)).toEqual([
      "status_acted",
      "damaged",
      "status_ended",
    ]);
    expect(second.encounter.enemies[0].status).toBeUndefined();
  });

  test("with no rounds takes every turn, until a strike breaks it", () => {
    const stunned = executeEnemyTurnGroup(use(battle, "bash").encounter);
    expect(stunned.events[0]).toEqual({ kind: "turn_lost", actor: "orc", status: "stun" });
    expect(saved(stunned).enemies[0].status).toEqual({ stun: true });
    expect(ofKind(use(saved(stunned), "jab").events, "status_ended")).toHaveLength(1);
  });

  test("passes by one who is immune, and is counted on one who is not", () => {
    const damageTo = (foe) =>
      fightOdds(duel({ moves }, { ...idle, ...foe }, { statuses }), { roundLimit: 9 }).statuses.burn
        .onEnemies;
    expect(damageTo({ immune: ["burn"] })).toMatchObject({ uses: 0, damage: 0 });
    expect(damageTo({})).toMatchObject({ uses: 7, damage: 20, kills: 1 });
  });
});

test.each([
  [0, []],
  [1, ["fallen"]],
])(
  "a fighter raised from place %i acts in that round only if its turn has not passed",
  (place, waiting) => {
    const players = [{ playerId: "ana", ...caster({ raise: { aim: "fallen", heal: 4 } }) }];
    players.splice(place, 0, { playerId: "fallen", monster: { ...monster(1, 1, 9), hp: 0 } });
    const battle = saved(use(start(duel({}, idle, { players })), "raise"));
    expect(battle.players[place].monster.hp).toBe(4);
    expect(waitingPlayers(battle).map(({ playerId }) => playerId)).toEqual(waiting);
  },
);

describe("waves", () => {
  const rat = (id, xp) => ({ id, monster: monster(1, 0, 5), rewards: { xp }, ...idle });
  const smash = {
    hit: 1,
    damage: 5,
    cost: { mp: 2 },
    cooldown: 9,
    buffs: [{ type: "atk", power: 1, on: "actor" }],
  };
  const { enemies: _, ...party } = duel(caster({ smash }));
  const dungeon = {
    ...party,
    waves: [{ enemies: [rat("rat", 1)] }, { enemies: [rat("rat", 10)], rest: { mp: 1 } }],
  };

  test("begin at once, keep resources, clear the rest, and pay together", () => {
    const next = saved(use(start(dungeon), "smash"));
    expect(next).toMatchObject({
      wave: 2,
      round: 2,
      outcome: null,
      enemies: [{ monster: { hp: 5 } }],
    });
    expect(next.players[0]).toEqual({
      playerId: "ana",
      ...caster({ smash }, { mp: 4, buffs: [] }),
    });
    expect(endBattleAndDistributeRewards(use(next, "smash").encounter).rewards).toEqual({
      ana: { xp: 11 },
    });
  });

  test("each have their chance", () => {
    const { battle, attack } = PARTIES.find(({ battle }) => battle.waves);
    const chances = fightOdds(battle).waves.map(({ won }) => won);
    expect(chances).toEqual([1, expect.any(Number), near(attack)]);
    expect(chances[1]).toBeGreaterThan(attack);
    expect(chances[1]).toBeLessThan(1);
  });

  test.each([
    [{ waves: [{ enemies: [] }] }, "out_of_range", ["waves", 0, "enemies"]],
    [{ waves: [] }, "out_of_range", ["waves"]],
    [{ waves: undefined }, "missing_field", ["enemies"]],
    [{ enemies: [rat("rat", 1)] }, "invalid_value", ["waves"]],
    [{ waves: [dungeon.waves[1]] }, "invalid_value", ["waves", 0, "rest"]],
    [
      { waves: [dungeon.waves[0], { ...dungeon.waves[1], rest: { tp: 1 } }] },
      "unknown_name",
      ["waves", 1, "rest", "tp"],
    ],
  ])("%j is refused", (changes, code, path) => {
    expect(errorOf(() => start({ ...dungeon, ...changes }))).toMatchObject({ code, path });
  });
});

describe("what is written once", () => {
  const formulas = { power: "d4 + actor.atk", physical: "power - target.def" };
  const moves = { club: { hit: 0.8, damage: "physical" } };

  test("plays as if it were written out", () => {
    const club = { hit: 0.8, damage: "d4 + actor.atk - target.def" };
    const shared = duel({ moves: ["club"] }, { moves: { maul: "club" } }, { formulas, moves });
    const plain = duel({ moves: { club } }, { moves: { maul: club } });
    expect(playFight(saved({ encounter: start(shared) })).events).toEqual(
      playFight(start(plain)).events,
    );
    expect(fightOdds(shared)).toEqual(fightOdds(plain));
  });

  test.each([
    [{ moves: { clob: {} } }, "unknown_ability", ["players", 0, "moves", 0]],
    [{ moves: { club: { damage: "physicl" } } }, "unknown_name", ["moves", "club", "damage"]],
    [{ formulas: { physical: "physical + 1" } }, "limit_exceeded", ["formulas", "physical"]],
    [{ formulas: { ...formulas, round: 1 } }, "duplicate_id", ["formulas", "round"]],
    [{ moves: { club: { when: "power > 3" } } }, "invalid_formula", ["formulas", "power"]],
  ])("%j is refused", (changes, code, path) => {
    const battle = duel({ moves: ["club"] }, {}, { formulas, moves, ...changes });
    expect(errorOf(() => start(battle))).toMatchObject({ code, path });
  });
});

test.each([
  [{ inflict: { brun: 1 } }, {}, "unknown_status", "players.0.moves.a.inflict.brun"],
  [{ cure: ["brun"] }, {}, "unknown_status", "players.0.moves.a.cure.0"],
  [{ inflict: { burn: 70 } }, {}, "out_of_range", "players.0.moves.a.inflict.burn"],
  [{ cost: { tp: 1 } }, {}, "unknown_name", "players.0.moves.a.cost.tp"],
  [{ cost: { mp: -1 } }, {}, "out_of_range", "players.0.moves.a.cost.mp"],
  [{ aim: "fallen" }, {}, "missing_field", "players.0.moves.a.heal"],
  [{ times: 0 }, {}, "out_of_range", "players.0.moves.a.times"],
  [{ times: "actor.atk ** 9" }, {}, "out_of_range", "players.0.moves.a.times"],
  [
    { hit: 1, inflict: { burn: 1 } },
    { rounds: "-target.hp" },
    "out_of_range",
    "statuses.burn.rounds",
  ],
  [{}, { scale: { hp: 2 } }, "invalid_value", "statuses.burn.scale.hp"],
  [{}, { scale: { dfe: 2 } }, "unknown_name", "statuses.burn.scale.dfe"],
])("the move %j, with the status %j, is refused", (a, burn, code, place) => {
  const error = errorOf(() => fightOdds(duel(caster({ a }), {}, { statuses: { burn } })));
  expect([error.code, error.path.join(".")]).toEqual([code, place]);
});

describe("a result says why", () => {
  test("it names what kills, and the moves that are never used", () => {
    const orc = {
      moves: {
        bite: { hit: 0.5, damage: 20, uses: 1 },
        sting: { when: "round > 1", inflict: { venom: 1 } },
      },
    };
    const hero = { moves: { ...idle.moves, hide: { aim: "self", heal: 1 } } };
    expect(fightOdds(duel(hero, orc, { statuses: { venom: { damage: 20 } } }))).toMatchObject({
      killers: [
        { enemy: "orc", name: "bite", kills: near(0.5), share: near(0.5) },
        { enemy: null, name: "venom", kills: near(0.5) },
      ],
      unusedMoves: [{ fighter: "ana", move: "hide" }],
      hasChoices: true,
    });
    expect(fightOdds(duel()).hasChoices).toBe(false);
  });

  test("it says whom strong play attacks first, and when it heals", () => {
    const hero = {
      moves: { sword: { hit: 1, damage: 10 }, potion: { aim: "self", heal: 20, uses: 1 } },
    };
    const enemies = [
      { id: "wall", monster: monster(1, 1, 60), moves: { a: { hit: 1, damage: 3 } } },
      { id: "imp", monster: monster(1, 1, 10), moves: { a: { hit: 1, damage: 20 } } },
    ];
    const { habits } = fightOdds(duel({ ...hero, monster: monster(1, 1, 16) }, {}, { enemies }), {
      policy: "best",
    }).best;
    expect(habits.firstTargets).toEqual([{ wave: 1, enemy: "imp", share: 1 }]);
    expect(habits.moves).toMatchObject([{ player: "ana", move: "potion", share: 1, target: null }]);
    expect(habits.moves[0].targetHealth).toBeLessThan(0.7);
  });
});

test("a comparison gives the change, exactly or on the same dice", () => {
  const [before, after] = [20, 23].map((hp) =>
    duel({ moves: { a: { damage: "2d6" } } }, { monster: monster(7, 2, hp) }),
  );
  const exact = compareFights(before, after);
  const change = fightOdds(after).outcomes.won - fightOdds(before).outcomes.won;
  expect(exact).toMatchObject({ method: "exact", difference: { won: near(change) } });
  const { intervals, errorBound, after: alone } = compareFights(before, after, { stateLimit: 0 });
  expect(intervals.difference.won.low).toBeLessThan(change);
  expect(intervals.difference.won.high).toBeGreaterThan(change);
  expect(errorBound).toBeLessThan(alone.errorBound);
});
