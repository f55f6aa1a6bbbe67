import {
  diagnose,
  formatDiagnosis,
  formationLabel,
  measureLeague,
  type Slot,
} from "@oddsmith/tactics-diagnosis";
import { explainLineUp, lineUpOf, type Squad } from "@oddsmith/tactics-diagnosis/squad";
import { familiarityOf, vocabularyOf } from "@oddsmith/tactics-familiarity";
import { indent } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { bold, dim, yellow } from "../../terminal/text.js";
import { drawAxes, heading } from "../draw.js";
import type { ReportOptions } from "../options.js";
import { wordsIn } from "../words.js";
import { drawDiagnosis } from "./draw.js";
import { drawPicks } from "./picks.js";
import { drawTactic, slotsOf } from "./pitch.js";
import { readSubject, type SubjectOptions } from "./subject.js";

/** Empties the slots of unavailable players, or with `--pick` all of them. */
function openSlots(slots: readonly Slot[], { players }: Squad, isAfresh: boolean): Slot[] {
  const absent = players.filter(({ unavailable }) => unavailable).map(({ id }) => id);
  return slots.map(({ player, ...slot }) =>
    isAfresh || absent.includes(String(player?.id)) ? slot : { ...slot, player },
  );
}

/** Where the players came from: the tactic itself, the squad file's slots, or our picks. */
function sourceOf(
  slots: readonly Slot[],
  squad: Squad | undefined,
): "tactic" | "slots" | "positions" {
  if (!squad) return "tactic";
  if (slots.some(({ player }) => !player)) return "positions";
  const idsOf = (lineUp: readonly Slot[]): string => lineUp.map(({ player }) => player?.id).join();
  return slots.length > 0 && idsOf(slots) === idsOf(lineUpOf(squad)) ? "slots" : "tactic";
}

/** Runs `tactics analyze`. Insights never block a tactic, so they do not change the exit status. */
export function analyze(file: string | undefined, options: SubjectOptions & ReportOptions): void {
  const { tactic: base, club, isNewClub, everyone, squad } = readSubject(file, options);
  const vocabulary = vocabularyOf(club);
  const rivals = options.league ? everyone?.players : undefined;
  const rating = { ...vocabulary, league: rivals && measureLeague(rivals, vocabulary) };

  const shaped = { ...base, formation: options.formation ?? base.formation };
  const slots = squad ? openSlots(slotsOf(shaped), squad, Boolean(options.pick)) : [];
  const lineUp = sourceOf(slots, squad);
  const picked = squad && lineUp === "positions" ? explainLineUp(slots, squad, rating) : undefined;
  const tactic = { ...shaped, formation: picked?.formation ?? shaped.formation };

  const words = wordsIn(options.lang);
  const { say } = words;
  const familiarity = familiarityOf(club, tactic);
  const diagnosis = formatDiagnosis(diagnose(tactic, rating), words.locale);
  const dropsSlots =
    options.formation !== undefined && slotsOf(base).some(({ role, player }) => role ?? player);
  const hasSquadNotes =
    squad?.table?.notes.length || squad?.players.some(({ unknownPositions }) => unknownPositions);
  const notes = [
    dropsSlots && say("droppedSlots"),
    squad && say(lineUp),
    rivals && say("league", { count: rivals.length }),
    hasSquadNotes && say("squadNotes"),
  ].filter((note) => typeof note === "string");

  const team = squad?.name ?? (isNewClub ? undefined : club.clubId);
  const label = formationLabel(shaped.formation);
  const [title = label, ...details] = [team, tactic.name, label].flatMap((part) => part || []);
  const result = {
    familiarity,
    diagnosis,
    team,
    label,
    lineUp,
    notes,
    tactic,
    picks: picked?.picks,
  };
  report(options, result, () => [
    [bold(title), details.map((detail) => dim(`  ${detail}`))],
    ...drawTactic(tactic, words),
    ...notes.map(yellow),
    "",
    ...(picked ? drawPicks(picked, words) : []),
    heading(say("familiarity"), say("familiarityQuestion")),
    ...indent([...drawAxes(words, familiarity), ...(isNewClub ? [dim(say("newClub"))] : [])]),
    "",
    ...drawDiagnosis(diagnosis, words),
  ]);
}
