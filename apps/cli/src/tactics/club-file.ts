import type { ClubExperience, Tactic } from "@oddsmith/tactics-familiarity";
import { UsageError } from "../failure.js";
import { holdFile, readJsonFile } from "../files.js";

/** Reads a club file, or the sample club without one. */
export async function readClubFile(file: string | undefined): Promise<ClubExperience> {
  if (file === undefined) return (await import("@oddsmith/samples/tactics")).sampleClub();
  const { loadExperience } = await import("@oddsmith/tactics-familiarity");
  return readJsonFile(file, loadExperience);
}

/** Reads a club file that this command will write back. No other can write it meanwhile. */
export function holdClubFile(file: string): Promise<ClubExperience> {
  holdFile(file);
  return readClubFile(file);
}

/** The tactic in a slot, counted from 1 as people do, or else in the active one. */
export function tacticInSlot(club: ClubExperience, slot: number = club.activeSlot + 1): Tactic {
  const tactic = club.slots[slot - 1];
  if (tactic) return tactic;
  throw new UsageError(`Slot ${slot} holds no tactic. Fill it with "oddsmith tactics club slot".`);
}
