import {
  formationLabel,
  formationSlots,
  loadTactic,
  type Slot,
  type StrategyFields,
  type Tactic,
  type Vocabulary,
} from "@oddsmith/tactics-diagnosis";
import {
  explainLineUp,
  type LineUpExplanation,
  lineUpOf,
  type Squad,
} from "@oddsmith/tactics-diagnosis/squad";
import {
  type ClubExperience,
  createExperience,
  loadExperience,
  vocabularyOf,
} from "@oddsmith/tactics-familiarity";
import { UsageError } from "../../failure.js";
import { readClubFile, tacticInSlot } from "../club-file.js";
import { readVocabularyFile } from "../squad-file.js";
import { presetNamed, readTacticFile } from "./tactic-file.js";
import { readTeam, type TeamOptions } from "./team.js";

export interface SubjectOptions extends TeamOptions {
  readonly preset?: string;
  readonly formation?: string;
  readonly squad?: string;
  readonly club?: string;
  readonly pick?: boolean;
}

/** Where the players came from: the tactic itself, the squad's own slots, or our picks. */
export type LineUpSource = "tactic" | "slots" | "positions";

/** What `analyze` was asked about. */
export interface Subject {
  readonly tactic: Tactic;
  readonly label: string;
  readonly lineUp: LineUpSource;
  /** Why each player was picked, where any was. */
  readonly picked?: LineUpExplanation;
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
  const saved = isNewClub ? undefined : await readClubFile(options.club);
  const vocabulary = { ...(saved && vocabularyOf(saved)), ...(await readVocabularyFile(options)) };
  const squad =
    options.squad === undefined ? undefined : await readTeam(options.squad, options, vocabulary);
  const club = saved
    ? withVocabulary(saved, vocabulary)
    : createExperience(squad?.name || "club", vocabulary);

  const starters = squad ? lineUpOf(squad) : [];
  const squadShape = starters.length > 0 ? starters : USUAL_FORMATION;
  const fallback = options.formation ?? (squad && squadShape);
  if (options.formation !== undefined) formationSlots(options.formation);
  const base = chooseBase(file, options, club, squad, fallback);
  const tactic = { ...base, formation: options.formation ?? base.formation };

  const droppedSlots = options.formation !== undefined && slotsOf(base).some(isFurnished);
  const subject = { label: formationLabel(tactic.formation), club, isNewClub, squad, droppedSlots };
  if (!squad) return { ...subject, tactic, lineUp: "tactic" };
  const isFreed = ({ player }: Slot): boolean =>
    Boolean(options.pick) ||
    squad.players.some(({ id, unavailable }) => unavailable && id === String(player?.id));
  const slots = slotsOf(tactic).map((slot) =>
    isFreed(slot) ? { cell: slot.cell, role: slot.role } : slot,
  );
  if (slots.every(({ player }) => player)) {
    const isSquads =
      slots.length > 0 && slots.every(({ player }, index) => player === starters[index]?.player);
    return { ...subject, tactic, lineUp: isSquads ? "slots" : "tactic" };
  }
  const picked = explainLineUp(slots, squad, vocabulary);
  return {
    ...subject,
    tactic: { ...tactic, formation: picked.formation },
    lineUp: "positions",
    picked,
  };
}

function withVocabulary(
  club: ClubExperience,
  vocabulary: Vocabulary<StrategyFields>,
): ClubExperience {
  return loadExperience({ ...club, settings: { ...club.settings, ...vocabulary } });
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
  const stray = (["team", "scale", "column", "pick", "unavailable"] as const).find(
    (name) => options[name] !== undefined,
  );
  if (stray && options.squad === undefined) {
    throw new UsageError(`--${stray} needs a squad file. Pass one with --squad.`);
  }
}

function chooseBase(
  file: string | undefined,
  { preset }: SubjectOptions,
  club: ClubExperience,
  squad: Squad | undefined,
  formation: Tactic["formation"] | undefined,
): Tactic {
  const vocabulary = vocabularyOf(club);
  if (file !== undefined) return readTacticFile(file, { squad, vocabulary, formation });
  if (preset !== undefined) return presetNamed(preset);
  if (formation !== undefined && !club.slots[club.activeSlot]) return { formation };
  return loadTactic(tacticInSlot(club), vocabulary);
}
