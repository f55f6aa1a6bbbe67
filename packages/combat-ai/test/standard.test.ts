import { describe, expect, test } from "vitest";
import {
  buildEligibleTargets,
  calculateEffectiveDefense,
  createRng,
  expectedShares,
  pickEnemyTargetByDEF,
  recordHit,
  targetOdds,
} from "../src/index.js";
import { errorOf, fixture, scripted, target, total } from "./support.js";

const near = (record) =>
  Object.fromEntries(Object.entries(record).map(([id, value]) => [id, expect.closeTo(value, 10)]));

describe("the reference parties", () => {
  const cases = fixture("combat-odds.json");

  test.each(cases)(
    "%#: the pick and the odds",
    ({ targets, recentTargets, draws, picked, odds }) => {
      const rng = scripted(...draws);
      expect(pickEnemyTargetByDEF(targets, recentTargets, rng)).toBe(picked);
      expect(rng.left()).toBe(0);
      expect(targetOdds(targets, recentTargets)).toEqual(near(odds));
    },
  );

  test.each(cases.filter((each) => each.sharesOver10Hits))("%#: the shares", (each) => {
    expect(expectedShares(each.targets, { attacks: 10 })).toEqual(near(each.sharesOver10Hits));
  });
});

describe("picking", () => {
  const equals = ["a", "b", "c", "d"].map((id) => target(id, 10));

  test.each([
    [0, "a"],
    [0.5999999999999999, "a"],
    [0.6, "b"],
    [0.8999999999999999, "b"],
    [0.9, "c"],
    [1 - 2 ** -53, "c"],
  ])("equal scores keep input order, and a roll of %d takes %s", (roll, id) => {
    expect(pickEnemyTargetByDEF(equals, {}, scripted(0.3, 0.3, 0.3, 0.3, roll))).toBe(id);
  });

  test("a fallen target neither draws nor sets the DEF range", () => {
    const party = [target("a", 10), target("fallen", 500, 0), target("b", 11)];
    expect(pickEnemyTargetByDEF(party, {}, scripted(0.99, 0, 0))).toBe("b");
    expect(targetOdds(party)).toEqual(near({ a: 0.4, fallen: 0, b: 0.6 }));
  });

  test("with nobody left it returns null and draws nothing", () => {
    expect(pickEnemyTargetByDEF([], {}, scripted())).toBeNull();
    expect(pickEnemyTargetByDEF([target("a", 1, -4)], {}, scripted())).toBeNull();
    expect(targetOdds([target("a", 1, 0)])).toEqual({ a: 0 });
    expect(expectedShares([], { attacks: 3 })).toEqual({});
  });

  test("a seed's picks are pinned", () => {
    const rng = createRng(1);
    expect(
      Array.from({ length: 20 }, () => pickEnemyTargetByDEF(equals, {}, rng)).join(""),
    ).toMatchInlineSnapshot(`"cdaccdbadaabbacabbbc"`);
  });

  test("ids that an object inherits work as any other", () => {
    const party = [target("__proto__", 10), target("constructor", 10)];
    const focus = recordHit(recordHit({}, "__proto__"), "__proto__");
    expect(Object.entries(targetOdds(party, focus))).toEqual([
      ["__proto__", expect.closeTo(0.4, 12)],
      ["constructor", expect.closeTo(0.6, 12)],
    ]);
  });
});

describe("odds", () => {
  test("a wounded DEF 10 against a healthy DEF 15 draws 40.04%", () => {
    expect(targetOdds([target("weak", 10, 10), target("strong", 15, 90)]).weak).toBeCloseTo(
      0.4004,
      4,
    );
  });

  test("100 equal targets share evenly", () => {
    const odds = targetOdds(Array.from({ length: 100 }, (_, index) => target(`p${index}`, 10)));
    for (const chance of Object.values(odds)) expect(chance).toBeCloseTo(0.01, 13);
  });

  test("100 close targets sum to 1", () => {
    const party = Array.from({ length: 100 }, (_, index) =>
      target(`p${index}`, 10, 100 - index / 2),
    );
    expect(total(targetOdds(party))).toBeCloseTo(1, 12);
  });

  test("limits are refused with a code", () => {
    const crowd = Array.from({ length: 501 }, (_, index) => target(`p${index}`, 10));
    expect(errorOf(() => targetOdds(crowd)).code).toBe("limit_exceeded");
    expect(errorOf(() => expectedShares(crowd.slice(0, 12), { attacks: 20 })).code).toBe(
      "state_limit",
    );
  });
});

describe("bad input", () => {
  const monster = (changes) => [
    { playerId: "a", monster: { def: 1, hp: 1, hpMax: 1, ...changes } },
  ];

  test.each([
    ["NaN DEF", monster({ def: Number.NaN }), {}, "wrong_type", ["targets", 0, "def"]],
    ["DEF as text", monster({ def: "5" }), {}, "wrong_type", ["targets", 0, "def"]],
    ["null DEF", monster({ def: null }), {}, "wrong_type", ["targets", 0, "def"]],
    ["no DEF", monster({ def: undefined }), {}, "missing_field", ["targets", 0, "def"]],
    ["NaN HP", monster({ hp: Number.NaN }), {}, "wrong_type", ["targets", 0, "hp"]],
    ["hpMax of 0", monster({ hp: 0, hpMax: 0 }), {}, "out_of_range", ["targets", 0, "hpMax"]],
    [
      "a buff's power as text",
      monster({ buffs: [{ type: "def", power: "2" }] }),
      {},
      "wrong_type",
      ["targets", 0, "def"],
    ],
    ["no monster", [{ playerId: "a" }], {}, "missing_field", ["targets", 0, "def"]],
    ["a null target", [null], {}, "missing_field", ["targets", 0, "id"]],
    ["no list", undefined, {}, "missing_field", ["targets"]],
    ["a repeated id", [target("a", 1), target("a", 2)], {}, "duplicate_id", ["targets", 1]],
    ["negative hits", monster({}), { a: -1 }, "out_of_range", ["focus", "a"]],
    ["hits in a Map", monster({}), new Map([["a", 2]]), "wrong_type", ["focus"]],
    ["hits as a list", monster({}), ["a", "a"], "wrong_type", ["focus"]],
    ["a generator for the hits", monster({}), Math.random, "wrong_type", ["focus"]],
    ["an item's id", [target("a", 1, 1, { heldItem: "shield" })], {}, "wrong_type", ["heldItem"]],
    ["NaN hits", monster({}), { a: Number.NaN }, "wrong_type", ["focus", "a"]],
  ])("%s", (_, targets, focus, code, path) => {
    expect(errorOf(() => pickEnemyTargetByDEF(targets, focus, scripted()))).toMatchObject({
      code,
      path,
    });
    expect(errorOf(() => targetOdds(targets, focus))).toMatchObject({ code, path });
  });

  test("an id that comes to repeat is caught, each time", () => {
    const party = [target("a", 1), target("b", 2)];
    targetOdds(party);
    party[1].playerId = "a";
    expect(errorOf(() => targetOdds(party)).code).toBe("duplicate_id");
    expect(errorOf(() => targetOdds(party)).code).toBe("duplicate_id");
  });

  test.each([1, -0.1, Number.NaN, "0.5"])("a draw of %s", (draw) => {
    for (const rng of [scripted(draw), scripted(0, draw)]) {
      expect(errorOf(() => pickEnemyTargetByDEF(monster({}), {}, rng)).code).toBe("invalid_draw");
    }
  });

  test.each([0, 1.5, 1001])("%d attacks", (attacks) => {
    expect(errorOf(() => expectedShares(monster({}), { attacks })).code).toBe("out_of_range");
  });
});

test("effective defense adds the item and the DEF buffs, which buffMods replaces", () => {
  const buffs = [
    { type: "DEF", power: 3 },
    { type: "def", power: -1 },
    { type: "atk", power: 9 },
  ];
  const item = { stats: { def: 4 } };
  expect(calculateEffectiveDefense({ def: 10 })).toBe(10);
  expect(calculateEffectiveDefense({ def: 10, buffs }, item)).toBe(16);
  expect(calculateEffectiveDefense({ def: 10, buffs }, item, { def: 7 })).toBe(21);
  expect(calculateEffectiveDefense({ def: 10, buffs }, null, {})).toBe(10);
  expect(errorOf(() => calculateEffectiveDefense({})).code).toBe("missing_field");
  for (const buffMods of [7, buffs]) {
    expect(errorOf(() => calculateEffectiveDefense({ def: 10 }, null, buffMods)).code).toBe(
      "wrong_type",
    );
  }
});

test("eligible targets are the participants who stayed and whose active monster stands", () => {
  const alive = { def: 1, hp: 5, hpMax: 5 };
  const players = {
    armed: { active: { ...alive, heldItemId: "shield" } },
    bare: { active: alive },
    fled: { active: alive, hasFled: true },
    fallen: { active: { ...alive, hp: 0 } },
    empty: {},
    bystander: { active: alive },
  };
  const targets = buildEligibleTargets(
    { participants: ["bare", "fled", "fallen", "empty", "gone", "armed"] },
    {
      getPlayerById: (id) => players[id],
      getActiveMonsterOfPlayer: (player) => player.active,
      getItemById: (id) => ({ id, stats: { def: 2 } }),
    },
  );
  expect(targets).toEqual([
    { playerId: "bare", monster: alive, heldItem: null },
    {
      playerId: "armed",
      monster: players.armed.active,
      heldItem: { id: "shield", stats: { def: 2 } },
    },
  ]);
});
