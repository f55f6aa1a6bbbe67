import { diagnose, loadTactic } from "@oddsmith/tactics-diagnosis";
import { familiarityOf, loadExperience, vocabularyOf } from "@oddsmith/tactics-familiarity";

declare const clubText: string; // club.json
declare const tacticText: string; // tactic.json

const club = loadExperience(JSON.parse(clubText));
const tactic = loadTactic(JSON.parse(tacticText), vocabularyOf(club));
const { overall } = familiarityOf(club, tactic); // Do they know it?
const { conflicts } = diagnose(tactic, vocabularyOf(club)); // Does it make sense?

console.log(overall.toFixed(3), conflicts.length);
