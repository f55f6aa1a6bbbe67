import { existsSync } from "node:fs";
import type { ClubExperience, Tactic } from "@oddsmith/tactics-familiarity";
import { Option } from "commander";
import { aboutFile, readJsonFile, userPath } from "../../files.js";
import { tacticInSlot } from "../club-file.js";

export interface TacticOption {
  readonly tactic?: string;
}

export const TACTIC_HELP = "a tactic file, a preset, a formation such as 4-3-3, or a slot's number";

const SLOT_NUMBER = /^\d{1,2}$/;
const FORMATION = /^\d[\d\s\p{Pd}.,/x]+$/u;
const WORDS = /^[\w -]+$/;

/** `--tactic`, for commands that otherwise take the club's active slot. */
export function tacticOption(): Option {
  return new Option("--tactic <tactic>", `${TACTIC_HELP} (default: the active slot)`);
}

/** The tactic that an argument names. A file is checked against the club's vocabulary. */
export async function chooseTactic(
  club: ClubExperience,
  text: string | undefined,
): Promise<Tactic> {
  if (text === undefined) return tacticInSlot(club);
  if (SLOT_NUMBER.test(text)) return tacticInSlot(club, Number(text));

  const { loadTactic } = await import("@oddsmith/tactics-diagnosis");
  const { vocabularyOf } = await import("@oddsmith/tactics-familiarity");
  const { presetNamed, refuseOtherFiles } = await import("../analyze/tactic-file.js");
  const load = (value: unknown): Tactic => {
    refuseOtherFiles(value);
    return loadTactic(value, vocabularyOf(club));
  };
  if (existsSync(userPath(text))) return readJsonFile(text, load);
  if (FORMATION.test(text)) return aboutFile(text, () => load({ formation: text }));
  return WORDS.test(text) ? presetNamed(text, "file or preset") : readJsonFile(text, load);
}

/** What to call a tactic in a line of output. */
export async function labelOf(club: ClubExperience, tactic: Tactic): Promise<string> {
  const { formationLabel, loadTactic } = await import("@oddsmith/tactics-diagnosis");
  const { vocabularyOf } = await import("@oddsmith/tactics-familiarity");
  const { name, formation } = loadTactic(tactic, vocabularyOf(club));
  const shape = formationLabel(formation);
  return name ? `${name} (${shape})` : shape;
}
