import {
  type ClubExperience,
  familiarityOf,
  type MatchSegment,
  recordMatchSegments,
  recordRest,
  recordTraining,
} from "@oddsmith/tactics-familiarity";
import { UsageError } from "../../failure.js";
import { aboutFile, writeJsonFile } from "../../files.js";
import type { JsonOption } from "../../options.js";
import { indent } from "../../terminal/layout.js";
import { report } from "../../terminal/output.js";
import { bold, dim } from "../../terminal/text.js";
import { counted } from "../../terminal/wording.js";
import { holdClubFile } from "../club-file.js";
import { drawAxes } from "./draw.js";
import { drawSlots, summarizeSlots } from "./summary.js";
import { chooseTactic, labelOf, type TacticOption } from "./tactic-choice.js";

/** A change of tactic during a match. */
export interface Change {
  readonly minute: number;
  readonly tactic: string;
}

export interface MatchOptions extends JsonOption, TacticOption {
  readonly minutes: number;
  readonly matches: number;
  readonly restDays: number;
  readonly change?: readonly Change[];
}

export interface DaysOptions extends JsonOption {
  readonly days: number;
  readonly facility?: number;
}

function segmentsOf(club: ClubExperience, options: MatchOptions): Promise<MatchSegment[]> {
  const { minutes, change = [] } = options;
  const starts = [
    { minute: 0, tactic: options.tactic },
    ...change.toSorted((a, b) => a.minute - b.minute),
  ];
  return Promise.all(
    starts.map(async ({ minute, tactic }, index) => {
      const end = starts[index + 1]?.minute ?? minutes;
      if (end <= minute) {
        throw new UsageError(
          `Each --change needs a minute of its own, above 0 and below ${minutes}.`,
        );
      }
      return { tactic: await chooseTactic(club, tactic), minutes: end - minute };
    }),
  );
}

/** Runs `tactics club match`. */
export async function recordMatches(file: string, options: MatchOptions): Promise<void> {
  const before = await holdClubFile(file);
  const segments = await segmentsOf(before, options);
  let club = before;
  for (let match = 0; match < options.matches; match++) {
    club = recordMatchSegments(recordRest(club, options.restDays), segments);
  }
  const played = await Promise.all(
    segments.map(async ({ tactic, minutes }) => ({
      label: await labelOf(club, tactic),
      minutes,
      before: familiarityOf(before, tactic),
      familiarity: familiarityOf(club, tactic),
    })),
  );
  writeJsonFile(file, club);
  report(options, { clubId: club.clubId, matches: options.matches, played }, () => [
    [
      bold(club.clubId),
      dim(`  ${counted(options.matches, "match", "matches")} recorded in ${file}`),
    ],
    ...played.flatMap((segment) => [
      "",
      `${segment.label} for ${counted(segment.minutes, "minute")}`,
      ...indent(drawAxes(segment.familiarity, segment.before)),
    ]),
  ]);
}

/** Runs `tactics club train` and `tactics club rest`. */
export async function recordDays(
  kind: "training" | "rest",
  file: string,
  options: DaysOptions,
): Promise<void> {
  const { days, facility } = options;
  const before = await holdClubFile(file);
  const club = aboutFile(file, () =>
    kind === "training" ? recordTraining(before, { days, facility }) : recordRest(before, days),
  );
  const slots = await summarizeSlots(club, before);
  writeJsonFile(file, club);
  report(options, { clubId: club.clubId, days, slots }, () => [
    [bold(club.clubId), dim(`  ${counted(days, `${kind} day`)} recorded in ${file}`)],
    ...indent(drawSlots(slots)),
  ]);
}
