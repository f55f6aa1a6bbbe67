import { describe, expect, test } from "vitest";
import {
  attackShares,
  decayFocus,
  pickOdds,
  recordHit,
  sweepShares,
  tuneShare,
} from "../src/index.js";
import { errorOf, hero, heroTargeting, total } from "./support.js";

const party = [hero("tank", 20), hero("rogue", 12, 70), hero("healer", 8), hero("mage", 5, 60)];
const targeting = heroTargeting();
const withArmor = (armor) => [hero("tank", armor), ...party.slice(1)];

describe("shares", () => {
  test("they follow a game's own loop, with starting focus and decay", () => {
    const decaying = heroTargeting({ profile: { roundDecay: 0.5 } });
    const expected = { tank: 0, rogue: 0, healer: 0, mage: 0 };
    const follow = (focus, attack, weight) => {
      if (attack === 5) return;
      for (const [id, chance] of Object.entries(pickOdds(party, decaying, { focus }))) {
        expected[id] += (weight * chance) / 5;
        const hit = recordHit(focus, id);
        follow(
          attack % 2 ? decayFocus(hit, decaying.profile, "round") : hit,
          attack + 1,
          weight * chance,
        );
      }
    };
    follow({ tank: 1 }, 0, 1);
    const result = attackShares(party, decaying, {
      attacks: 5,
      attacksPerRound: 2,
      focus: { tank: 1 },
    });
    expect(result).toMatchObject({ method: "exact", errorBound: 0 });
    for (const id in expected) expect(result.shares[id]).toBeCloseTo(expected[id], 12);
  });

  test("past the state limit they are sampled, and the error bars hold the exact values", () => {
    const exact = attackShares(party, targeting, { attacks: 10 });
    const limited = (stateLimit, seed) =>
      attackShares(party, targeting, { attacks: 10, stateLimit, samples: 400, seed });
    expect(limited(exact.states).method).toBe("exact");
    expect(limited(exact.states - 1).method).toBe("sampled");

    const runs = Array.from({ length: 60 }, (_, seed) => limited(0, seed));
    const held = runs.flatMap(({ shares, errorBounds }) =>
      Object.keys(shares).map((id) => Math.abs(shares[id] - exact.shares[id]) <= errorBounds[id]),
    );
    const coverage = held.filter(Boolean).length / held.length;
    expect(coverage).toBeGreaterThan(0.9);
    expect(coverage).toBeLessThan(0.995);
    expect(total(runs[0].shares)).toBeCloseTo(1, 12);
  });

  test("long work can be canceled from its progress", () => {
    const controller = new AbortController();
    const onProgress = ({ done, total }) => done >= total / 2 && controller.abort();
    const options = { attacks: 10, signal: controller.signal, onProgress };
    expect(errorOf(() => attackShares(party, targeting, options)).name).toBe("AbortError");
  });
});

describe("sweeps", () => {
  test.each([
    ["a stat", { target: "tank", stat: "def" }, (value) => [withArmor(value), targeting]],
    ["a setting", { setting: "noise" }, (noise) => [party, heroTargeting({ profile: { noise } })]],
    [
      "a function",
      (value) => ({ targets: withArmor(value) }),
      (value) => [withArmor(value), targeting],
    ],
  ])("%s gives the shares of the changed party", (_, vary, changed) => {
    expect(sweepShares(party, targeting, { vary, from: 0, to: 15, points: 3, attacks: 4 })).toEqual(
      [0, 7.5, 15].map((value) => ({ value, ...attackShares(...changed(value), { attacks: 4 }) })),
    );
  });

  test.each([
    [{ vary: { setting: "nois" } }, "unknown_value"],
    [{ vary: { target: "tnak", stat: "def" } }, "unknown_target"],
    [{ vary: { target: "tank", stat: "atk" } }, "unknown_value"],
    [{ vary: { setting: "roundDecay" }, to: 2 }, "out_of_range"],
    [{ vary: { setting: "noise" }, from: 5, to: 1 }, "out_of_range"],
    [{ vary: () => ({}) }, "missing_field"],
    [{}, "missing_field"],
  ])("%o is refused", (options, code) => {
    expect(errorOf(() => sweepShares(party, targeting, { attacks: 1, ...options })).code).toBe(
      code,
    );
  });
});

describe("tuning", () => {
  const tune = (share, rest) =>
    tuneShare(party, targeting, {
      vary: { target: "tank", stat: "def" },
      goal: { target: "tank", share },
      attacks: 6,
      ...rest,
    });

  test("the value that it finds gives the share", () => {
    const { reached, value } = tune(0.4);
    expect(reached).toBe(true);
    expect(attackShares(withArmor(value), targeting, { attacks: 6 }).shares.tank).toBeCloseTo(
      0.4,
      3,
    );
  });

  test.each([0.05, 0.3, 0.95])("for %d it agrees with trying every whole value", (share) => {
    const misses = Array.from({ length: 201 }, (_, armor) =>
      Math.abs(attackShares(withArmor(armor), targeting, { attacks: 3 }).shares.tank - share),
    );
    const least = Math.min(...misses);
    expect(tune(share, { attacks: 3, step: 1, to: 200 })).toMatchObject({
      value: misses.findIndex((miss) => miss < least + 1e-12),
      reached: least <= 0.005,
    });
  });

  test("no DEF gives a first attack 70%: the nearest is 60%", () => {
    expect(tune(0.7, { attacks: 1 })).toMatchObject({
      reached: false,
      share: expect.closeTo(0.6, 9),
    });
  });

  test("a goal that the share jumps over is not reached", () => {
    const options = {
      vary: { target: "tank", stat: "def" },
      goal: { target: "tank", share: 0.45 },
      attacks: 1,
    };
    expect(tuneShare(party, heroTargeting({ profile: { noise: 0 } }), options).reached).toBe(false);
  });
});
