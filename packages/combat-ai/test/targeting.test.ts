import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createRng,
  decayFocus,
  defineProfile,
  explainOdds,
  explainPick,
  formatExplanation,
  gridDistance,
  pickOdds,
  pickTarget,
  recordHit,
} from "../src/index.js";
import { errorOf, hero, heroTargeting, scripted, total } from "./support.js";

describe("across random parties, profiles and terms", () => {
  const points = fc.integer({ min: -10, max: 30 });
  const profiles = fc.record({
    defWeight: points,
    finisherWeight: points,
    focusPenalty: points,
    backLinePenalty: points,
    noise: fc.constantFrom(0, 0.001, 2, 6, 40),
    rankWeights: fc
      .array(fc.nat(5), { minLength: 1, maxLength: 6 })
      .filter((all) => all.some(Boolean)),
  });
  const members = fc.record({
    armor: fc.nat(4),
    life: fc.constantFrom(0, 30, 60, 100, 100, 120),
    threat: fc.nat(2),
    hits: fc.constantFrom(0, 0, 0.5, 2),
    line: fc.constantFrom("front", "back"),
    role: fc.constantFrom("hides", "taunts", ...Array(10).fill("plain")),
  });
  const setups = fc
    .tuple(profiles, fc.array(members, { minLength: 1, maxLength: 7 }))
    .map(([profile, all]) => {
      const party = all.map((each, index) => ({ ...each, name: `h${index}` }));
      const targeting = heroTargeting({
        profile,
        line: (each) => each.line,
        taunting: (each) => each.role === "taunts",
        exclude: { hidden: (each) => each.role === "hides" },
        terms: { threat: (each) => each.threat * 3 },
      });
      return {
        party,
        targeting,
        focus: Object.fromEntries(party.map((each) => [each.name, each.hits])),
      };
    });

  test("the picker's frequencies match the odds", () => {
    const picks = 5000;
    const property = fc.property(setups, ({ party, targeting, focus }) => {
      const rng = createRng(1);
      const picked = Array.from(
        { length: picks },
        () => pickTarget(party, targeting, { focus, rng }).target?.name,
      );
      const odds = pickOdds(party, targeting, { focus });
      expect(total(odds)).toBeCloseTo(picked[0] ? 1 : 0, 11);
      for (const [id, chance] of Object.entries(odds)) {
        const frequency = picked.filter((name) => name === id).length / picks;
        const deviation = Math.sqrt(Math.abs(chance * (1 - chance)) / picks);
        expect(Math.abs(frequency - chance)).toBeLessThanOrEqual(4.5 * deviation + 1e-9);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  });

  test("an explanation adds up to its pick", () => {
    const property = fc.property(setups, fc.nat(), ({ party, targeting, focus }, seed) => {
      const decision = pickTarget(party, targeting, { focus, rng: createRng(seed) });
      const { picked, candidates, excluded } = explainPick(decision);
      const odds = pickOdds(party, targeting, { focus });
      const replay = createRng(seed);
      expect(picked).toBe(decision.target?.name ?? null);
      expect(candidates.length + excluded.length).toBe(party.length);
      for (const { id, terms, score, noise, chance, rankChance } of candidates) {
        expect(total(terms)).toBeCloseTo(score, 9);
        expect(noise).toBeCloseTo((replay() * 2 - 1) * targeting.profile.noise, 9);
        expect(chance).toBe(odds[id]);
        if (id === picked) expect(rankChance).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe("a game's own entities", () => {
  test("the pick is the entity itself, and its explanation outlasts changes to it", () => {
    const party = [hero("Bram", 20), hero("Mira", 5, 50, { healed: 20 }), hero("Odo", 9, 0)];
    const targeting = heroTargeting({ terms: { healing: (each) => (each.healed ?? 0) / 2 } });
    const decision = pickTarget(party, targeting, {
      focus: { Bram: 1 },
      rng: scripted(0.5, 0.25, 0.7),
    });
    expect(decision.target).toBe(party[1]);
    party[1].life = 0;
    expect(explainPick(decision)).toEqual(explainPick(decision));
    expect(formatExplanation(explainPick(decision)).split("\n")).toEqual([
      "Picked Mira: rank 2 is chosen 40% of the time.",
      "1. Bram: 46.9%, score 24 (def 24, position 8, focus -8)",
      "2. Mira: 53.1%, score 23 (position 8, finisher 8, healing 10, noise -3)",
      "Odo has no HP.",
    ]);
  });

  test("each exclusion has its reason, and only an eligible target's taunt counts", () => {
    const targeting = heroTargeting({
      profile: { reach: 2 },
      distance: (each, enemy) => gridDistance(enemy, each.cell ?? enemy),
      hasFled: (each) => each.name === "runner",
      untargetable: (each) => each.name === "ghost",
      taunting: (each) => each.taunts,
      exclude: { flying: (each) => each.name === "bird" },
    });
    const party = [
      ...["runner", "ghost", "bird"].map((name) => hero(name, 1, 100, { taunts: true })),
      hero("far", 1, 100, { cell: { x: 3, y: 0 } }),
      hero("near", 1, 100, { cell: { x: 2, y: 2 } }),
    ];
    const situation = { context: { x: 0, y: 0 } };
    expect(pickOdds(party, targeting, situation).near).toBe(1);
    const { excluded } = explainOdds(
      [...party, hero("knight", 0, 9, { taunts: true })],
      targeting,
      situation,
    );
    expect(excluded.map(({ reason }) => reason)).toEqual([
      "fled",
      "untargetable",
      "flying",
      "out_of_reach",
      "taunt",
    ]);
  });

  test("position counts the line and the distance", () => {
    const profile = { backLinePenalty: 5, distancePenalty: 0.5 };
    const targeting = heroTargeting({ profile, line: () => "back", distance: () => 4 });
    expect(explainOdds([hero("a", 1)], targeting).candidates[0].terms.position).toBe(1);
    const metrics = ["chebyshev", "manhattan", "euclidean"];
    expect(metrics.map((metric) => gridDistance({ x: 4, y: 5 }, { x: 1, y: 1 }, metric))).toEqual([
      4, 7, 5,
    ]);
  });

  test.each([
    [{ row: 1, column: 2 }, "missing_field", "x"],
    [{ x: 1, y: null }, "wrong_type", "y"],
  ])("the grid has no square %j", (cell, code, axis) => {
    const { problems } = errorOf(() => gridDistance({ x: 0, y: 0 }, cell));
    expect(problems).toMatchObject([{ code, path: ["to", axis] }]);
  });

  test("without noise, ties go to the earlier target", () => {
    const party = ["a", "b", "c", "d"].map((name) => hero(name, 1));
    expect(pickOdds(party, heroTargeting({ profile: { noise: 0 } }))).toEqual({
      a: 0.6,
      b: 0.3,
      c: 0.1,
      d: 0,
    });
  });

  test.each([
    [Number.NaN, "wrong_type"],
    [undefined, "missing_field"],
    [1e18, "out_of_range"],
  ])("a term that gives %s is an error", (points, code) => {
    const targeting = heroTargeting({ terms: { odd: () => points } });
    expect(errorOf(() => pickOdds([hero("a", 1)], targeting)).code).toBe(code);
  });

  test.each([
    [{ hpMax: 100 }, "wrong_type"],
    [{ def: undefined }, "missing_field"],
    [{ term: {} }, "unknown_field"],
    [{ terms: { focus: () => 1 } }, "duplicate_id"],
    [{ exclude: { "": () => true } }, "wrong_type"],
  ])("the definition %o is refused", (changes, code) => {
    expect(errorOf(() => heroTargeting(changes)).code).toBe(code);
  });
});

describe("a pick by weight", () => {
  const party = [hero("a", 3), hero("b", 0), hero("c", 1), hero("fallen", 9, 0)];
  const byArmor = (rest) => heroTargeting({ weight: (each) => each.armor, ...rest });

  test("takes one draw, in proportion to the weight and the terms", () => {
    const picked = (draw) => pickTarget(party, byArmor(), { rng: scripted(draw) }).target.name;
    expect([0, 0.7499, 0.75, 1 - 2 ** -53].map(picked)).toEqual(["a", "a", "c", "c"]);
    const shy = byArmor({ terms: { shy: () => -1 } });
    expect(pickOdds(party, shy, { focus: { a: 9 } })).toEqual({ a: 1, b: 0, c: 0, fallen: 0 });
  });

  test("takes the eligible targets equally where all of them weigh 0", () => {
    const unwanted = byArmor({ weight: () => 0 });
    expect(pickOdds(party, unwanted)).toEqual({ a: 1 / 3, b: 1 / 3, c: 1 / 3, fallen: 0 });
    expect(pickTarget(party, unwanted, { rng: () => 0.5 }).target.name).toBe("b");
  });

  test("refuses settings that it would not read", () => {
    expect(errorOf(() => byArmor({ profile: "boss" })).path).toEqual(["profile", "defWeight"]);
  });

  test("yields to the newest taunt, which forces the pick", () => {
    const targeting = byArmor({ taunting: (each) => ({ a: true, b: 5, c: 2 })[each.name] });
    const decision = pickTarget(party, targeting, { rng: Math.random });
    expect(decision).toMatchObject({ target: { name: "b" }, forced: true });
    expect(pickTarget(party, byArmor(), { rng: Math.random }).forced).toBe(false);
  });
});

describe("profiles", () => {
  test("the ready-made ones weigh DEF at 16, 24 and 30", () => {
    expect(["simple", undefined, "boss"].map((name) => defineProfile(name).defWeight)).toEqual([
      16, 24, 30,
    ]);
  });

  test.each([
    [{ noise: -1 }, "out_of_range"],
    [{ noise: 1e-9 }, "out_of_range"],
    [{ noise: Number.NaN }, "wrong_type"],
    [{ rankWeights: [] }, "out_of_range"],
    [{ rankWeights: [0, 0] }, "out_of_range"],
    [{ rankWeights: [2, -1] }, "out_of_range"],
    [{ roundDecay: 2 }, "out_of_range"],
    [{ minDefRange: 0 }, "out_of_range"],
    [{ defWieght: 1 }, "unknown_field"],
    ["bos", "wrong_type"],
  ])("%o is refused", (profile, code) => {
    expect(errorOf(() => defineProfile(profile)).code).toBe(code);
  });

  test("focus grows by hits, and decays by round or by phase", () => {
    const focus = Object.freeze(recordHit(Object.freeze({ a: 3 }), "a"));
    const profile = defineProfile({ roundDecay: 0.25, phaseDecay: 1 });
    expect(decayFocus(focus, profile, "round")).toEqual({ a: 3 });
    expect(decayFocus(focus, profile, "phase")).toEqual({});
    expect(decayFocus(focus, defineProfile(), "round")).toEqual({ a: 4 });
  });
});
