import { type RoleFit, roleFitOf } from "../ratings/role-fit.js";
import type { Scout } from "../ratings/scout.js";
import { ATTACKERS } from "../team/groups.js";
import { matchPosition } from "../team/positions.js";
import { isSamePlayer, type Team, type TeamSlot } from "../team/team.js";
import type { PlayersCode } from "./codes.js";
import { about, declarersOf } from "./declare.js";
import { findUnit } from "./demands.js";
import type { Finding, Rule } from "./rule.js";

type Slots = readonly TeamSlot[];

/** 1 looks for what is good, and -1 for what is poor. */
type Direction = 1 | -1;

const { conflict, weakness, strength } = declarersOf("squad");

/** The fit of each player of whom enough is known. With none, the rule is skipped. */
function fitsOf(slots: Slots, scout: Scout): RoleFit[] {
  const fits = slots.map((slot) => roleFitOf(slot, scout));
  const decided = fits.filter(({ suitability }) => suitability !== "unknown");
  if (fits.length > 0 && decided.length === 0) scout.skip("attributes");
  return decided;
}

function aboutFit(
  { slot, fit, lacks, excels }: RoleFit,
  scout: Scout,
  direction: Direction,
): Finding {
  // What the scout rates becomes the evidence.
  scout.rate([slot], ...(direction > 0 ? excels : lacks));
  return { slots: [slot], values: { fit } };
}

function findMisfits({ slots }: Team, scout: Scout): Finding[] {
  const withRoles = slots.filter(
    ({ player, hasRole, isRoleMisplaced }) => player && hasRole && !isRoleMisplaced,
  );
  const misfits = fitsOf(withRoles, scout).filter(({ suitability }) => suitability === "poor");
  return misfits.map((fit) => aboutFit(fit, scout, -1));
}

/** The player who stands out most at what his slot needs. */
function findPlayer(slots: Slots, scout: Scout, direction: Direction): Finding | false {
  const [first] = fitsOf(slots, scout)
    .filter(({ fit }) => fit * direction >= 1)
    .filter(({ suitability }) => direction < 0 || suitability === "good")
    .sort((a, b) => (b.fit - a.fit) * direction);
  return first !== undefined && aboutFit(first, scout, direction);
}

function isOutOfPosition({ positions, cell }: TeamSlot): boolean {
  const match = matchPosition(positions, cell);
  return match === "far" || match === "impossible";
}

export const PLAYERS_RULES: Readonly<Record<PlayersCode, Rule>> = {
  lineup_incomplete: weakness("warning", {
    description: "some slots have no player",
    check: ({ slots }) => about(slots.filter(({ player }) => !player)),
  }),
  duplicate_player: conflict("critical", {
    description: "one player fills two slots",
    check: ({ slots }) =>
      about(slots.filter((a) => slots.some((b) => a !== b && isSamePlayer(a.player, b.player)))),
  }),
  player_unavailable: conflict("critical", {
    description: "a player who is `unavailable` fills a slot",
    check: ({ slots }) => about(slots.filter(({ player }) => player?.unavailable)),
  }),
  outfielder_in_goal: conflict("critical", {
    needs: ["positions"],
    description: "the player in goal is not listed as a keeper",
    supersedes: ["keeper_cannot_sweep", "keeper_poor_feet", "weak_link"],
    check: ({ keepers }, scout) =>
      about(keepers.filter((slot) => !scout.positionsOf(slot).includes("GK"))),
  }),
  out_of_position: weakness("warning", {
    needs: ["positions"],
    description: "an outfield player is listed in no position like the slot's, or next to it",
    check: ({ outfield }) => about(outfield.filter(isOutOfPosition)),
  }),
  role_misfit: weakness("warning", {
    needs: ["roles"],
    description: "a player is poorly suited to the role that was set; one insight for each",
    supersedes: ["weak_link"],
    check: findMisfits,
  }),
  weak_link: weakness("info", {
    description: "the player behind the attack who is furthest under what his slot needs, if poor",
    check: ({ slots }, scout) =>
      findPlayer(
        slots.filter(({ group }) => !ATTACKERS.includes(group)),
        scout,
        -1,
      ),
  }),
  weak_unit: weakness("info", {
    description: "of all that the strategy asks of a group of players, what they lack most",
    check: (team, scout) => findUnit(team, scout, -1),
  }),
  key_player: strength({
    description: "the player furthest over what his slot needs, if he is good at it",
    check: ({ slots }, scout) => findPlayer(slots, scout, 1),
  }),
  strong_unit: strength({
    description: "of all that any strategy could ask of a group of players, what they do best",
    check: (team, scout) => findUnit(team, scout, 1),
  }),
};
