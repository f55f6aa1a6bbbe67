// A season: the coach fixes what tactics-diagnosis finds, and tactics-familiarity prices each change.
import { diagnose, formatDiagnosis, type Tactic } from "@oddsmith/tactics-diagnosis";
import { en } from "@oddsmith/tactics-diagnosis/en";
import {
  type ClubExperience,
  createExperience,
  editCost,
  familiarityOf,
  loadExperience,
  matchModifiers,
  recordMatch,
  recordTraining,
  timeToLevel,
  withTacticSlot,
} from "@oddsmith/tactics-familiarity";

const inherited: Tactic = {
  formation: "4-4-2",
  strategy: { block_height: "high", line: "low", pressing: "intense", circulation: "patient" },
};
const mended: Tactic = { formation: "4-3-3", strategy: { ...inherited.strategy, line: "high" } };

const points = (share: number) => Math.round(share * 100);

function review(tactic: Tactic): void {
  const { conflicts, weaknesses } = formatDiagnosis(diagnose(tactic), en);
  for (const { severity, title } of [...conflicts, ...weaknesses]) {
    console.log(`  ${severity}: ${title}`);
  }
}

function playWeeks(start: ClubExperience, tactic: Tactic, weeks: number): ClubExperience {
  let club = withTacticSlot(start, 0, tactic);
  for (let week = 0; week < weeks; week++) {
    club = recordMatch(recordTraining(club, { days: 4 }), tactic);
  }
  const { overall } = familiarityOf(club, tactic);
  const execution = matchModifiers(overall).execution.toFixed(3);
  console.log(`  After ${weeks} weeks: familiarity ${points(overall)}, execution x${execution}`);
  return club;
}

console.log("Autumn, with the tactic that the coach inherited");
review(inherited);
const save = JSON.stringify(playWeeks(createExperience("porto-lume"), inherited, 8));

console.log("Winter break");
const club = loadExperience(JSON.parse(save));
const { before, cost } = editCost(club, inherited, mended);
const { matches } = timeToLevel(club, mended, before.overall);
console.log(
  `  Mending it costs ${points(cost.overall)} points, which ${matches} matches win back.`,
);

console.log("Spring, with the mended tactic");
review(mended);
playWeeks(club, mended, 8);
