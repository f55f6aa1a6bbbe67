// A manager game with six attributes, three instructions and its own positions adopts both packages.
import { defineVocabulary, diagnose, formatDiagnosis } from "@oddsmith/tactics-diagnosis";
import { en } from "@oddsmith/tactics-diagnosis/en";
import { fillLineUp, readSquad } from "@oddsmith/tactics-diagnosis/squad";
import { createExperience, editCost, recordMatch } from "@oddsmith/tactics-familiarity";

const game = defineVocabulary({
  builtInFields: ["mentality", "line", "pressing"],
  positions: { GOL: "GK", DEF: ["CB", "LB", "RB"], MID: ["CM", "LM", "RM"], ATT: "ST" },
  attributes: {
    speed: ["pace"],
    power: ["strength", "aerial", "stamina"],
    skill: ["passing", "vision", "control", "dribbling", "crossing"],
    shooting: ["finishing", "movement"],
    defending: ["tackling", "marking", "positioning"],
    keeping: ["gk_stopping"],
  },
});

// biome-ignore format: the game's own file
const squad = readSquad(`Name,Pos,Speed,Power,Skill,Shooting,Defending,Keeping
Ivo,GOL,8,10,5,2,3,14\nRui,DEF,7,16,10,5,15,2\nNuno,DEF,13,15,11,6,15,2\nLeo,DEF,15,13,13,8,13,2
Ciro,DEF,15,13,12,8,14,2\nTeo,MID,13,14,17,12,13,2\nDavi,MID,13,14,14,11,14,2\nGael,MID,16,12,14,13,7,2
Juca,MID,16,12,14,12,8,2\nZeca,ATT,18,13,13,17,5,2\nBeto,ATT,14,16,12,14,6,2`, game);

const formation = fillLineUp("4-4-2", squad, game);
const autumn = { formation, strategy: { line: "high", pressing: "intense" } } as const;
const spring = { formation, strategy: { line: "low", pressing: "moderate" } } as const;

for (const [season, tactic] of Object.entries({ autumn, spring })) {
  const { conflicts, weaknesses, strengths } = formatDiagnosis(diagnose(tactic, game), en);
  for (const { explanation } of [...conflicts, ...weaknesses, ...strengths]) {
    console.log(`${season}: ${explanation}`);
  }
}

let club = createExperience("porto-lume", game);
for (let week = 0; week < 19; week++) club = recordMatch(club, autumn);
const { cost } = editCost(club, autumn, spring);
console.log(`Changing at the winter break costs ${Math.round(cost.overall * 100)} points.`);
