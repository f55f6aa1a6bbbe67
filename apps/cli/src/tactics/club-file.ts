import { sampleClub } from "@oddsmith/samples/tactics";
import { type ClubExperience, loadExperience, type Tactic } from "@oddsmith/tactics-familiarity";
import { UsageError } from "../failure.js";
import { holdFile, readJsonFile } from "../files.js";

/** Reads a club file, or the sample club without one. */
export function readClubFile(file: string | undefined): ClubExperience {
  return file === undefined ? sampleClub() : readJsonFile(file, loadExperience);
}

/** Reads a club file that this command will write back. No other can write it meanwhile. */
export function holdClubFile(file: string): ClubExperience {
  holdFile(file);
  return readClubFile(file);
}

/** The tactic in a slot, counted from 1 as people do, or else in the active one. */
export function tacticInSlot(club: ClubExperience, slot: number = club.activeSlot + 1): Tactic {
  const tactic = club.slots[slot - 1];
  if (tactic) return tactic;
  throw new UsageError(`Slot ${slot} holds no tactic. Fill it with "oddsmith tactics club slot".`);
}
