import * as diagnosis from "@oddsmith/tactics-diagnosis";
import { en } from "@oddsmith/tactics-diagnosis/en";
import * as familiarity from "@oddsmith/tactics-familiarity";

const saved = diagnosis.PRESETS.gegenpress;
let club = familiarity.createExperience("Vale do Farol");
club = familiarity.withTacticSlot(club, 0, saved);
club = familiarity.recordTraining(club, { days: 12, facility: 1.2 });
club = familiarity.recordMatch(club, saved);

// An edit that is not saved yet.
const strategy = { ...saved.strategy, line: "low" } as const;
const draft = { ...saved, strategy };

// Do they know it? Nearly as well as before.
console.log(familiarity.editCost(club, saved, draft).cost.overall);

// Does it make sense? No: the press is high and the back line is low.
const { conflicts } = diagnosis.formatDiagnosis(diagnosis.diagnose(draft), en);
console.log(conflicts[0]?.explanation);
