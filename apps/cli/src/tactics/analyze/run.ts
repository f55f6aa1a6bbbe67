import { diagnose, formatDiagnosis } from "@oddsmith/tactics-diagnosis";
import { familiarityOf, vocabularyOf } from "@oddsmith/tactics-familiarity";
import type { JsonOption } from "../../options.js";
import { report } from "../../terminal/output.js";
import { bold, dim, yellow } from "../../terminal/text.js";
import { drawDiagnosis, drawFamiliarity } from "./draw.js";
import { drawPicks } from "./picks.js";
import { drawTactic } from "./pitch.js";
import { readSubject, type Subject, type SubjectOptions } from "./subject.js";
import { type Language, WORDS, type Words } from "./words.js";

export interface AnalyzeOptions extends SubjectOptions, JsonOption {
  readonly lang: Language;
}

/** What was decided on the user's behalf. */
function notesOn({ lineUp, droppedSlots, squad }: Subject, words: Words): string[] {
  return [
    ...(droppedSlots ? [words.droppedSlots] : []),
    ...(lineUp === "tactic" ? [] : [words[lineUp]]),
    ...(squad && lineUp === "tactic" ? [words.ownPlayers] : []),
    ...(squad?.table?.notes.length ? [words.tableNotes] : []),
  ];
}

/** Runs `tactics analyze`. Insights never block a tactic, so they do not change the exit status. */
export async function analyze(file: string | undefined, options: AnalyzeOptions): Promise<void> {
  const subject = await readSubject(file, options);
  const { tactic, label, club, lineUp, isNewClub, squad, picked } = subject;
  const words = WORDS[options.lang];
  const familiarity = familiarityOf(club, tactic);
  const found = diagnose(tactic, vocabularyOf(club));
  const diagnosis = formatDiagnosis(found, words.locale);

  const team = squad?.name ?? (isNewClub ? undefined : club.clubId);
  const notes = notesOn(subject, words);
  const [title = label, ...details] = [team, tactic.name, label].flatMap((part) => part || []);
  report(
    options,
    { familiarity, diagnosis, team, label, lineUp, notes, tactic, picks: picked?.picks },
    () => [
      [bold(title), details.map((detail) => dim(`  ${detail}`))],
      ...drawTactic(tactic),
      ...notes.map(yellow),
      "",
      ...(picked ? drawPicks(picked, words) : []),
      ...drawFamiliarity(familiarity, isNewClub, words),
      "",
      ...drawDiagnosis(diagnosis, words),
    ],
  );
}
