// The two tactics packages together: what changing among the presets costs a club.
import { PRESETS } from "@oddsmith/tactics-diagnosis";
import {
  createExperience,
  familiarityOf,
  recordMatch,
  recordTraining,
  withTacticSlot,
} from "@oddsmith/tactics-familiarity";
import { expect, test } from "vitest";

const presets = Object.values(PRESETS);

function playWeek(club, tactic, days, slot = 0) {
  return recordMatch(recordTraining(withTacticSlot(club, slot, tactic), { days }), tactic);
}

/** A club's familiarity just after its last match, or its mean over the last twelve if that is more. */
function afterWeeks(weeks, days, tacticFor, slotFor = () => 0) {
  let club = createExperience("lume");
  const levels = Array.from({ length: weeks }, (_, week) => {
    club = playWeek(club, tacticFor(week), days, slotFor(week));
    return familiarityOf(club, tacticFor(week)).overall;
  });
  return Math.max(levels.at(-1), levels.slice(-12).reduce((sum, level) => sum + level) / 12);
}

test.each([
  [38, 5],
  [76, 5],
  [38, 0],
  [76, 0],
])("after %i weeks of %i training days, rotating trails by 15 points", (weeks, days) => {
  const steady = afterWeeks(weeks, days, () => PRESETS.gegenpress);
  const rotate = (week) => presets[week % 12];
  expect(steady - afterWeeks(weeks, days, rotate)).toBeGreaterThan(0.15);
  expect(steady - afterWeeks(weeks, days, rotate, (week) => week % 12)).toBeGreaterThan(0.15);
});

test.each([0, 5])(
  "with %i training days a week, a tactic played for twenty and left for five stays above 85%",
  (days) => {
    for (const mastered of presets) {
      let twentyWeeks = createExperience("lume");
      for (let week = 0; week < 20; week++) twentyWeeks = playWeek(twentyWeeks, mastered, days);
      for (const other of presets) {
        let club = twentyWeeks;
        for (let week = 0; week < 5; week++) club = playWeek(club, other, days);
        expect(familiarityOf(club, mastered).overall).toBeGreaterThan(0.85);
      }
    }
  },
);
