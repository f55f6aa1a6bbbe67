import { type Terms, wrongType } from "@oddsmith/tactic";
import { failIfAny, type Problem } from "@oddsmith/validation";
import type { TeamSlot } from "../team/team.js";
import { checkLeague, type League } from "./league.js";
import { type Profiles, profilesOf } from "./offsets.js";
import { type Reference, referenceFor } from "./reference.js";

/** What players are rated against. */
export interface RatingOptions {
  /** What is usual in each position. The default is the line-up's own level. */
  readonly league?: League;
  /** How far from the reference an attribute is poor or good. The default is 0.06. */
  readonly margin?: number;
}

export const RATING_KEYS: readonly string[] = ["league", "margin"];

/** What a player is measured against, to be called poor or good. */
export interface Yardstick {
  readonly reference: Reference;
  readonly margin: number;
  readonly terms: Terms;
  readonly profiles: Profiles;
}

/** The problem of an option that is off its range, or no number at all. */
export function outOfRange(option: string, expected: string, found: unknown): Problem {
  const problem = wrongType([option], expected, found);
  return typeof found === "number" ? { ...problem, code: "out_of_range" } : problem;
}

/** Checks the options, and sets the yardstick for a line-up. */
export function yardstickFor(
  slots: readonly TeamSlot[],
  { league, margin = 0.06 }: RatingOptions,
  terms: Terms,
): Yardstick {
  const problems: Problem[] = [];
  if (league !== undefined) checkLeague(league, terms, problems);
  if (!(typeof margin === "number" && margin > 0 && margin <= 1)) {
    problems.push(outOfRange("margin", "a number above 0, up to 1", margin));
  }
  failIfAny(problems);
  const profiles = profilesOf(terms);
  return { reference: referenceFor(slots, league, profiles), margin, terms, profiles };
}
