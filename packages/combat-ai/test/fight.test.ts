import { describe, expect, test } from "vitest";
import { createChance, fightOdds, outcomeOdds, sweepFight, tuneFight } from "../src/odds/index.js";
import { createEncounter, performAction } from "../src/play/index.js";
import { duel, errorOf, fixture, monster, near, total } from "./support.js";

const REFERENCE = fixture("fights.json");
const only = (move) => ({ moves: { move } });
const trio = REFERENCE[1].battle;

test.each(REFERENCE)("$name has the reference odds", ({ battle, policy, ...expected }) => {
  const { method, outcomes, rounds, players } = fightOdds(battle, { policy });
  expect(method).toBe("exact");
  expect(total(rounds.distribution)).toEqual(near(1));
  const found = {
    ...outcomes,
    meanRounds: rounds.mean,
    fallChance: Object.values(players).map(({ fallChance }) => fallChance),
  };
  for (const key of ["won", "lost", "meanRounds", "fallChance"].filter((key) => key in expected)) {
    expect([found[key]].flat()).toEqual([expected[key]].flat().map(near));
  }
});

describe("rounds and HP", () => {
  const coin = duel(only({ hit: 0.5, damage: 20 }), only({ hit: 1, damage: 10 }));

  test("count the round in which the fight ends", () => {
    expect(fightOdds(coin)).toMatchObject({
      outcomes: { won: 0.75, lost: 0.25, fled: 0, unfinished: 0 },
      rounds: { mean: 1.5, distribution: [0, 0.5, 0.5] },
      players: { ana: { fallChance: 0.25, hpLeft: 12.5 } },
    });
  });

  test("go on from any point of a battle", () => {
    const battle = { ...createEncounter(coin, { seed: 1 }), round: 3 };
    const { encounter } = performAction(battle, { kind: "wait", playerId: "ana" });
    expect(fightOdds(battle).rounds.distribution).toEqual([0, 0, 0, 0.5, 0.5]);
    expect(fightOdds(encounter)).toMatchObject({ outcomes: { won: 0.5 }, rounds: { mean: 4 } });
  });

  test("may be fractions", () => {
    const rules = { hitChance: () => 1, damage: () => 7.5 };
    expect(fightOdds(duel(), { rules }).players.ana.hpLeft).toBe(5);
  });

  test("stop at a limit that is given", () => {
    expect(fightOdds(coin, { roundLimit: 1 }).outcomes).toMatchObject({
      won: 0.5,
      unfinished: 0.5,
    });
  });
});

describe("a fight that cannot end", () => {
  const stalemate = duel(only({ damage: 0 }), only({ hit: 1, damage: "target.def < 5 ? 99 : 0" }));
  stalemate.players.push({ playerId: "wall", monster: monster(1, 9, 9), ...only({ damage: 0 }) });
  stalemate.profile = { focusPenalty: 0 };

  test.each([undefined, 0])("is unfinished, and still has its fallen (limit %s)", (stateLimit) => {
    expect(fightOdds(stalemate, { stateLimit, samples: 10 })).toMatchObject({
      outcomes: { won: 0, lost: 0, unfinished: near(1) },
      rounds: { mean: null, distribution: [] },
      players: { ana: { fallChance: near(1), hpLeft: null }, wall: { fallChance: 0 } },
    });
  });

  test("differs from one that is only long", () => {
    const long = duel(only({ hit: 1, damage: 1 }), {
      ...only({ damage: 0 }),
      monster: monster(1, 1, 1100),
    });
    expect(fightOdds(long)).toMatchObject({ outcomes: { won: 1 }, rounds: { mean: near(1100) } });
  });
});

describe("what rules read", () => {
  test.each(["round == 1", "round % 3 == 0 and actor.hp < 15", "round >= 4", "round > actor.hp"])(
    "a condition of %s gives what counting every round gives",
    (when) => {
      const battle = duel({}, { moves: { bite: {}, roar: { when, damage: 11 } } });
      const [folded, counted] = [fightOdds(battle), fightOdds(battle, { roundLimit: 60 })];
      expect(folded).toMatchObject({
        method: "exact",
        outcomes: { won: near(counted.outcomes.won) },
      });
      // Where the round has a pattern, states repeat.
      expect(folded.states < 200).toBe(when !== "round > actor.hp");
    },
  );

  test("code that reads the round is as exact as the formula", () => {
    const rules = { damage: ({ encounter }, chance) => chance.roll("d3") + 3 * encounter.round };
    const move = only({ damage: "d3 + 3 * round" });
    const { won } = fightOdds(duel(move, move)).outcomes;
    expect(fightOdds(duel(), { rules })).toMatchObject({
      method: "exact",
      outcomes: { won: near(won) },
    });
  });

  test("code that reads the focus gets the true one", () => {
    const rules = { damage: ({ encounter }) => 5 + 5 * (encounter.recentTargets.ana ?? 0) };
    const move = only({
      damage: "5 + 5 * actor.hits",
      buffs: [{ type: "hits", power: 1, on: "actor" }],
    });
    const hero = only({ damage: 6 });
    const asData = fightOdds(duel(hero, { ...move, monster: monster(7, 2, 20, { hits: 0 }) }));
    expect(fightOdds(duel(hero), { rules }).outcomes.won).toEqual(near(asData.outcomes.won));
  });

  test("a raw draw makes it sampled, and says so", () => {
    const raw = fightOdds(duel(), {
      rules: { damage: (_, rng) => 4 + Math.floor(rng() * 6) },
      samples: 2000,
    });
    const exact = fightOdds(duel(), { rules: { damage: (_, chance) => chance.roll("d6 + 3") } });
    expect(raw).toMatchObject({ method: "sampled", samplingReason: "raw_draw" });
    expect(Math.abs(raw.outcomes.won - exact.outcomes.won)).toBeLessThan(raw.errorBound);
  });

  test("luck of a rule's own is refused", () => {
    const rules = { damage: () => Math.random() * 9 };
    expect(errorOf(() => fightOdds(duel(), { rules })).code).toBe("not_repeatable");
  });
});

describe("policies", () => {
  const rules = {
    items: {
      bomb: {
        aim: "enemy",
        effects: ({ target }) => [{ kind: "damage", target: target.id, amount: 20 }],
      },
    },
  };
  const armed = duel(
    { items: { bomb: 1 }, ...only({ hit: 0.5, damage: 20 }) },
    only({ hit: 1, damage: 20 }),
  );

  test("best uses an item, and says why", () => {
    expect(fightOdds(armed, { rules }).outcomes.won).toBe(0.5);
    expect(fightOdds(armed, { rules, policy: "best" })).toMatchObject({
      outcomes: { won: 1 },
      best: {
        optimal: 1,
        opening: {
          choices: [
            { action: { kind: "item", name: "bomb" }, won: 1 },
            { won: 0.5 },
            { action: { kind: "wait" }, won: 0 },
          ],
        },
      },
    });
  });

  test("best refuses an item that it has no rule for", () => {
    const error = errorOf(() => fightOdds(armed, { policy: "best" }));
    expect(error).toMatchObject({ code: "unknown_ability", path: ["players", 0, "items", "bomb"] });
  });

  test("past the limit, best gives bounds that hold the truth", () => {
    const { battle, won } = REFERENCE[4];
    const { best, outcomes, errorBound } = fightOdds(battle, {
      policy: "best",
      stateLimit: 30,
      samples: 500,
    });
    expect(best.optimal).toBeNull();
    expect(best.optimalBounds.min).toBeGreaterThan(0.5);
    expect(best.optimalBounds.min).toBeLessThan(won);
    expect(best.optimalBounds.max).toBeGreaterThanOrEqual(won);
    expect(Math.abs(outcomes.won - won)).toBeLessThan(errorBound);
  });

  test("a function may flee", () => {
    const policy = (_, { playerId }) => ({ kind: "flee", playerId });
    expect(fightOdds(armed, { policy }).outcomes).toMatchObject({ fled: 0.5, lost: 0.5 });
  });

  test.each([
    ["bets", "unknown_value"],
    [() => undefined, "missing_field"],
    [() => ({ kind: "attack", playerId: "orc" }), "cannot_act"],
  ])("%s is refused", (policy, code) => {
    expect(errorOf(() => fightOdds(duel(), { policy })).code).toBe(code);
  });
});

test("long work can be canceled", () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort() };
  expect(errorOf(() => fightOdds(trio, options)).name).toBe("AbortError");
});

describe("knobs", () => {
  const dice = only({ damage: "2d4" });
  const withHp = (hp) => duel(dice, { ...dice, monster: monster(7, 2, hp) });
  const vary = { target: "orc", stat: "hp" };

  test("a sweep moves hpMax with hp", () => {
    const points = sweepFight(withHp(20), { vary, from: 10, to: 30, points: 2 });
    expect(points).toEqual([10, 30].map((value) => ({ value, ...fightOdds(withHp(value)) })));
  });

  test("tuning finds the nearest whole value, or says that it falls short", () => {
    const miss = (hp) => Math.abs(fightOdds(withHp(hp)).outcomes.won - 0.3);
    const { value } = tuneFight(withHp(20), { vary, goal: { won: 0.3 } });
    expect(miss(value)).toBeLessThan(Math.min(miss(value - 1), miss(value + 1)));
    const short = tuneFight(withHp(20), { vary: withHp, from: 5, to: 9, goal: { won: 0.3 } });
    expect(short).toMatchObject({ reached: false, value: 9 });
  });
});

describe("a game's own loop", () => {
  const ruin = {
    start: { coins: 2 },
    step: ({ coins }, chance) => ({ coins: coins + (chance.flip(0.6) ? 1 : -1) }),
    outcome: ({ coins }) => ({ 0: "broke", 5: "__proto__" })[coins] ?? null,
  };

  test("has the odds of its closed form", () => {
    const rich = (1 - (2 / 3) ** 2) / (1 - (2 / 3) ** 5);
    const { outcomes, method } = outcomeOdds(ruin);
    expect([method, ...Object.entries(outcomes)]).toEqual([
      "exact",
      ["broke", near(1 - rich)],
      ["__proto__", near(rich)],
    ]);
  });

  test("plays from a seed, and from a saved chance", () => {
    const chance = createChance(7);
    chance.roll("3d6");
    const copy = createChance(chance.state());
    const draws = (from) => [from.roll("d1000"), from.pick({ a: 1, b: 1 }), from.flip(0.5)];
    expect(draws(copy)).toEqual(draws(chance));
  });

  test.each([
    [(state) => state, "exact"],
    [({ coins }) => ({ coins: coins + 10 }), "sampled"],
  ])("that never ends is unfinished", (step, method) => {
    const odds = outcomeOdds({ ...ruin, step }, { stateLimit: 100, samples: 5 });
    expect(odds).toMatchObject({ method, outcomes: { unfinished: 1 } });
  });

  test.each([
    [{ step: (state) => Object.assign(state, { coins: 0 }) }, "state_changed", ["step", "coins"]],
    [{ step: () => undefined }, "not_json", ["step"]],
    [{ step: () => ({ coins: [Number.NaN] }) }, "not_json", ["step", "coins", 0]],
    [{ step: () => ({ seen: new Set() }) }, "not_json", ["step", "seen"]],
    [{ start: { act() {} } }, "not_json", ["start", "act"]],
    [{ step: () => ({ coins: Math.random() }) }, "not_repeatable", ["step"]],
    [{ step: (_, chance) => chance.pick({ a: 0 }) }, "invalid_weights", ["weights"]],
    [{ outcome: () => true }, "wrong_type", ["outcome"]],
  ])("%o is refused", (changes, code, path) => {
    expect(errorOf(() => outcomeOdds({ ...ruin, ...changes }))).toMatchObject({ code, path });
  });
});
