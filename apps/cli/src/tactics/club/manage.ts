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
import type { JsonOption } from "../../options.js";
import { indent } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { bold, dim } from "../../terminal/text.js";
import { holdClubFile, tacticInSlot } from "../club-file.js";
import { drawSlots, summarizeSlots } from "./summary.js";
import { chooseTactic } from "./tactic-choice.js";

export interface NewOptions extends JsonOption {
  readonly id?: string;
  readonly settings?: string;
}

export interface SlotOptions extends JsonOption {
  readonly activate?: boolean;
  readonly clear?: boolean;
}

async function save(file: string, club: ClubExperience, options: JsonOption): Promise<void> {
  const slots = await summarizeSlots(club);
  writeJsonFile(file, club);
  report(options, { clubId: club.clubId, slots }, () => [
    [bold(club.clubId), dim(`  saved to ${file}`)],
    ...indent(drawSlots(slots)),
  ]);
}

/** Runs `tactics club new`. */
export async function createClub(
  file: string,
  tactics: readonly string[],
  options: NewOptions,
): Promise<void> {
  holdNewFile(file);
  const empty = createExperience(options.id ?? parse(file).name);
  // `withSettings` checks what the file holds.
  const configure = (value: unknown) => withSettings(empty, value as FamiliaritySettings);
  let club: ClubExperience = options.settings ? readJsonFile(options.settings, configure) : empty;
  for (const [index, tactic] of tactics.entries()) {
    club = withTacticSlot(club, index, await chooseTactic(club, tactic));
  }
  await save(file, club, options);
}

/** Runs `tactics club slot`. */
export async function changeSlot(
  file: string,
  slot: number,
  tactic: string | undefined,
  options: SlotOptions,
): Promise<void> {
  const isFilling = tactic !== undefined || Boolean(options.activate);
  if (isFilling === Boolean(options.clear)) {
    throw new UsageError("Give a tactic or --activate, or else --clear.");
  }
  let club = await holdClubFile(file);
  if (options.clear) club = withTacticSlot(club, slot - 1, null);
  else {
    const kept = tactic === undefined ? tacticInSlot(club, slot) : await chooseTactic(club, tactic);
    club = withTacticSlot(club, slot - 1, kept);
  }
  await save(file, options.activate ? withActiveSlot(club, slot - 1) : club, options);
}
