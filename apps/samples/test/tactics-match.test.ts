import { createExperience, familiarityOf } from "@oddsmith/tactics-familiarity";
import { expect, test } from "vitest";
import { matchOdds, playMatch, sampleClub, strengthOf } from "../src/tactics/index.js";

const NEW = familiarityOf(createExperience("new"), { formation: "3-5-2" }).overall;

test.each([0.6, 0.75, 0.9])(
  "familiarity does not cancel quality: rated %f with a new tactic, a side beats one 10 points weaker that has mastered its own, more often than not",
  (strength) => {
    const odds = matchOdds(
      { strength, familiarity: NEW },
      { strength: strength - 0.1, familiarity: 1 },
    );
    expect(odds.win).toBeGreaterThan(0.5);
  },
);

test("between equals, familiarity shows", () => {
  const against = (familiarity) =>
    matchOdds({ strength: 0.7, familiarity }, { strength: 0.7, familiarity: NEW });
  expect(against(NEW).win).toBeCloseTo(against(NEW).loss, 12);
  expect(against(1).win - against(1).loss).toBeGreaterThan(0.08);
  expect(against(0.5).win).toBeGreaterThan(against(NEW).win);
  expect(against(1).win).toBeGreaterThan(against(0.5).win);
});

test("played matches agree with the exact odds, and a seed repeats one", () => {
  const sides = [
    { strength: 0.75, familiarity: 0.3 },
    { strength: 0.7, familiarity: 0.9 },
  ];
  const results = Array.from({ length: 2000 }, (_, seed) => playMatch(...sides, seed));
  const share = (isCounted) => results.filter(isCounted).length / results.length;
  const { win, draw, loss } = matchOdds(...sides);
  expect(win + draw + loss).toBeCloseTo(1, 12);
  expect(Math.abs(share(({ home, away }) => home > away) - win)).toBeLessThan(0.03);
  expect(Math.abs(share(({ home, away }) => home === away) - draw)).toBeLessThan(0.03);
  expect(playMatch(...sides, 7)).toEqual(results[7]);
});

test("a side that is a player short is weaker", () => {
  const { formation } = sampleClub().slots[0];
  expect(strengthOf(formation.slice(1))).toBeLessThan(strengthOf(formation) - 0.05);
});
