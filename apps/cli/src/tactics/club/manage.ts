import { parse } from "node:path";
import {
  type ClubExperience,
  createExperience,
  type FamiliaritySettings,
  withActiveSlot,
  withSettings,
  withTacticSlot,
} from "@oddsmith/tactics-familiarity";
import { UsageError } from "../../failure.js";
import { holdNewFile, readJsonFile, writeJsonFile } from "../../files.js";
import { report } from "../../terminal/output.js";
import { holdClubFile, tacticInSlot } from "../club-file.js";
import { heading } from "../draw.js";
import type { ReportOptions } from "../options.js";
import { chooseTactic } from "../tactic-file.js";
import { wordsIn } from "../words.js";
import { drawSlots, summarizeSlots } from "./summary.js";

export interface NewOptions extends ReportOptions {
  readonly id?: string;
  readonly settings?: string;
}

export interface SlotOptions extends ReportOptions {
  readonly activate?: boolean;
  readonly clear?: boolean;
}

function save(file: string, club: ClubExperience, options: ReportOptions): void {
  const slots = summarizeSlots(club);
  const words = wordsIn(options.lang);
  writeJsonFile(file, club);
  report(options, { clubId: club.clubId, slots }, () => [
    heading(club.clubId, words.say("saved", { file })),
    ...drawSlots(slots, words),
  ]);
}

/** Runs `tactics club new`. */
export function createClub(file: string, tactics: readonly string[], options: NewOptions): void {
  holdNewFile(file);
  const empty = createExperience(options.id ?? parse(file).name);
  // `withSettings` checks what the file holds.
  const configure = (value: unknown) => withSettings(empty, value as FamiliaritySettings);
  let club: ClubExperience = options.settings ? readJsonFile(options.settings, configure) : empty;
  for (const [index, tactic] of tactics.entries()) {
    club = withTacticSlot(club, index, chooseTactic(club, tactic));
  }
  save(file, club, options);
}

/** Runs `tactics club slot`. */
export function changeSlot(
  file: string,
  slot: number,
  tactic: string | undefined,
  options: SlotOptions,
): void {
  const isFilling = tactic !== undefined || Boolean(options.activate);
  if (isFilling === Boolean(options.clear)) {
    throw new UsageError("Give a tactic or --activate, or else --clear.");
  }
  let club = holdClubFile(file);
  if (options.clear) club = withTacticSlot(club, slot - 1, null);
  else {
    const kept = tactic === undefined ? tacticInSlot(club, slot) : chooseTactic(club, tactic);
    club = withTacticSlot(club, slot - 1, kept);
  }
  save(file, options.activate ? withActiveSlot(club, slot - 1) : club, options);
}
