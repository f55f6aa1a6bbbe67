import {
  formationLabel,
  formationSlots,
  loadTactic,
  type Slot,
  type Tactic,
} from "@oddsmith/tactics-diagnosis";
import { fillLineUp, lineUpOf, type Squad, selectTeam } from "@oddsmith/tactics-diagnosis/squad";
import { type ClubExperience, createExperience } from "@oddsmith/tactics-familiarity";
import { isOddsmithError } from "@oddsmith/validation";
import { UsageError } from "../../failure.js";
import { aboutFile } from "../../files.js";
import { readClubFile, tacticInSlot } from "../club-file.js";
import { readSquadFile, type SquadFileOptions } from "../squad-file.js";
import { presetNamed, readTacticFile } from "./tactic-file.js";

export interface SubjectOptions extends SquadFileOptions {
  readonly preset?: string;
  readonly formation?: string;
  readonly squad?: string;
  readonly club?: string;
}

/** Where the players came from: the tactic itself, the squad's own slots, or listed positions. */
export type LineUpSource = "tactic" | "slots" | "positions";

/** What `analyze` was asked about. */
export interface Subject {
  readonly tactic: Tactic;
  readonly label: string;
  readonly lineUp: LineUpSource;
  readonly club: ClubExperience;
  /** No club file was given, so the side starts from nothing. */
  readonly isNewClub: boolean;
  readonly squad: Squad | undefined;
  /** `--formation` replaced slots that had roles or players. */
  readonly droppedSlots: boolean;
}

const USUAL_FORMATION = "4-3-3";

export async function readSubject(
  file: string | undefined,
  options: SubjectOptions,
): Promise<Subject> {
  checkUsage(file, options);
  const asked = [file, options.preset, options.formation, options.squad];
  const isNewClub = options.club === undefined && asked.some((given) => given !== undefined);
  const squad = options.squad === undefined ? undefined : await readTeam(options.squad, options);
  const club = isNewClub
    ? createExperience(squad?.name || "club")
    : await readClubFile(options.club);

  const starters = squad ? lineUpOf(squad) : [];
  const squadShape = starters.length > 0 ? starters : USUAL_FORMATION;
  const fallback = options.formation ?? (squad && squadShape);
  if (options.formation !== undefined) formationSlots(options.formation);
  const base = chooseBase(file, options, club, squad, fallback);
  const tactic = { ...base, formation: options.formation ?? base.formation };

  const droppedSlots = options.formation !== undefined && slotsOf(base).some(isFurnished);
  const subject = { label: formationLabel(tactic.formation), club, isNewClub, squad, droppedSlots };
  if (!squad) return { ...subject, tactic, lineUp: "tactic" };
  const slots = slotsOf(tactic);
  if (slots.every(({ player }) => player)) {
    const isSquads =
      slots.length > 0 && slots.every(({ player }, index) => player === starters[index]?.player);
    return { ...subject, tactic, lineUp: isSquads ? "slots" : "tactic" };
  }
  const filled = { ...tactic, formation: fillLineUp(slots, squad) };
  return { ...subject, tactic: filled, lineUp: "positions" };
}

export function slotsOf({ formation }: Tactic): readonly Slot[] {
  return typeof formation === "string" ? formationSlots(formation) : formation;
}

function isFurnished({ role, player }: Slot): boolean {
  return Boolean(role ?? player);
}

function checkUsage(file: string | undefined, options: SubjectOptions): void {
  if (file !== undefined && options.preset !== undefined) {
    throw new UsageError("Give a tactic file or --preset, not both.");
  }
  const stray = (["team", "scale", "column"] as const).find((name) => options[name] !== undefined);
  if (stray && options.squad === undefined) {
    throw new UsageError(`--${stray} needs a squad file. Pass one with --squad.`);
  }
}

async function readTeam(file: string, options: SquadFileOptions): Promise<Squad> {
  const squad = await readSquadFile(file, options);
  try {
    return options.team === undefined ? selectTeam(squad) : squad;
  } catch (error) {
    if (!isOddsmithError(error)) throw error;
    throw new UsageError(`${file}: ${error.problems[0]?.message} Name it with --team.`);
  }
}

function chooseBase(
  file: string | undefined,
  { preset, club: clubFile = "sample" }: SubjectOptions,
  club: ClubExperience,
  squad: Squad | undefined,
  formation: Tactic["formation"] | undefined,
): Tactic {
  const { fields } = club.settings;
  if (file !== undefined) return readTacticFile(file, { squad, fields, formation });
  if (preset !== undefined) return presetNamed(preset);
  if (formation !== undefined && !club.slots[club.activeSlot]) return { formation };
  // Familiarity reads only cells, so a club file's roles and players are checked here.
  const active = tacticInSlot(club);
  const place = `${clubFile}, slot ${club.activeSlot + 1}`;
  return aboutFile(place, () => loadTactic(active, { fields }));
}
