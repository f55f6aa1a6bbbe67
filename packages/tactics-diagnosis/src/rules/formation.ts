import type { Side, Team, TeamSlot } from "../team/team.js";
import type { FormationCode } from "./codes.js";
import {
  about,
  atLeast,
  builders,
  declarersOf,
  eachFlank,
  fewerThan,
  widePlayers,
} from "./declare.js";
import type { Rule } from "./rule.js";

const lineUp = declarersOf("formation");
const { conflict, weakness, strength } = declarersOf("formation", "full_side");

function half({ slots }: Team, side: Side): TeamSlot[] {
  return slots.filter(({ lane }) => lane.startsWith(side === "left" ? "L" : "R"));
}

function aheadOfBackLine({ band }: TeamSlot): boolean {
  return band !== "D";
}

export const FORMATION_RULES: Readonly<Record<FormationCode, Rule>> = {
  player_count: lineUp.conflict("critical", {
    description: "more or fewer slots than `teamSize`",
    check: ({ slots, teamSize }) =>
      slots.length !== teamSize && { values: { count: slots.length, limit: teamSize } },
  }),
  no_goalkeeper: lineUp.conflict("critical", {
    description: "nobody in goal",
    check: ({ keepers }) => fewerThan(1, keepers),
  }),
  extra_goalkeeper: lineUp.conflict("critical", {
    description: "two or more in goal",
    check: ({ keepers }) => atLeast(2, keepers),
  }),
  shared_cell: lineUp.conflict("critical", {
    description: "two slots in one outfield cell",
    check: ({ outfield }) =>
      about(outfield.filter((a) => outfield.some((b) => a !== b && a.cell === b.cell))),
  }),
  no_defense: weakness("critical", {
    description: "fewer than three defenders",
    supersedes: ["too_few_center_backs", "flank_exposed"],
    check: ({ backs }) => fewerThan(3, backs),
  }),
  too_few_center_backs: weakness("critical", {
    description: "fewer than two center backs",
    check: ({ centerBacks }) => fewerThan(2, centerBacks),
  }),
  no_midfield: weakness("critical", {
    description: "nobody in the middle of bands DM, M and AM",
    supersedes: [
      "hollow_midfield",
      "possession_without_midfield",
      "central_focus_outnumbered",
      "no_holding_player",
    ],
    check: ({ midfielders }) => fewerThan(1, midfielders),
  }),
  hollow_midfield: weakness("warning", {
    description: "fewer than two central midfielders, and fewer than three with the number tens",
    check: (team) => team.midfielders.length < 3 && fewerThan(2, team.centralMidfielders),
  }),
  no_attack: weakness("critical", {
    description: "nobody in bands AM and ST",
    supersedes: ["isolated_target", "press_without_numbers"],
    check: ({ front }) => fewerThan(1, front),
  }),
  strikerless: weakness("info", {
    description: "attackers in band AM, but none in band ST",
    check: ({ strikers, front }) => about(front, strikers.length === 0),
  }),
  midfield_cluster: weakness("warning", {
    description: "six or more in the middle of midfield",
    check: ({ midfielders }) => atLeast(6, midfielders),
  }),
  flank_crowded: weakness("warning", {
    description: "four or more on a flank",
    check: (team) => eachFlank(team, (flank) => atLeast(4, flank)),
  }),
  flank_empty: weakness("critical", {
    description: "nobody on a flank",
    supersedes: ["flank_exposed", "lone_wide_backs_overworked"],
    check: (team) => eachFlank(team, (flank) => fewerThan(1, flank)),
  }),
  flank_exposed: weakness("warning", {
    description: "a flank with no full-back or wing-back, and no third center back",
    check: (team) =>
      team.centerBacks.length < 3 &&
      eachFlank(team, (flank) => !flank.some(({ sector }) => sector === "def") && { slots: flank }),
  }),
  lopsided: weakness("warning", {
    description: "three or more extra players in one half of the pitch",
    check: (team) => {
      const [left, right] = [half(team, "left"), half(team, "right")];
      if (Math.abs(left.length - right.length) < 3) return false;
      const values = { left: left.length, right: right.length };
      return left.length > right.length
        ? { side: "left", slots: left, values }
        : { side: "right", slots: right, values };
    },
  }),
  central_column_gap: weakness("warning", {
    description: "a number ten with no central midfielder behind",
    check: (team) => about(team.midfielders, team.centralMidfielders.length === 0),
  }),
  bottom_heavy: weakness("warning", {
    description: "six or more defenders",
    check: ({ backs }) => atLeast(6, backs),
  }),
  top_heavy: weakness("warning", {
    description: "six or more in bands AM and ST",
    check: ({ front }) => atLeast(6, front),
  }),
  crosses_without_width: conflict("warning", {
    when: { crosses: "high" },
    description: "nobody wide ahead of the back line",
    check: (team) => !widePlayers(team).some(aheadOfBackLine) && { slots: widePlayers(team) },
  }),
  focus_on_empty_side: conflict("warning", {
    when: { focus: ["left", "right"] },
    description: "nobody on that flank ahead of the back line",
    check: (team) =>
      eachFlank(
        team,
        (flank, side) =>
          side === team.strategy.focus && !flank.some(aheadOfBackLine) && { slots: flank },
      ),
  }),
  lone_wide_backs_overworked: weakness("info", {
    when: { width: "wide" },
    description: "at most one player on each flank, and no third center back",
    check: (team) => {
      const { left, right } = team.flanks;
      const alone = Math.max(left.length, right.length) < 2;
      return about(widePlayers(team), alone && team.centerBacks.length < 3);
    },
  }),
  press_without_numbers: conflict("warning", {
    when: { pressing: "intense", block_height: "high" },
    description:
      "fewer than two in bands AM and ST, unless a pivot frees a line of four to join in",
    check: ({ front, pivots, slots }) => {
      const isJoined = pivots.length > 0 && slots.filter(({ band }) => band === "M").length >= 4;
      return !(isJoined && front.length > 0) && fewerThan(2, front);
    },
  }),
  possession_without_midfield: weakness("warning", {
    when: { circulation: "patient" },
    description: "fewer than three in the middle of midfield",
    check: ({ midfielders }) => fewerThan(3, midfielders),
  }),
  isolated_target: weakness("info", {
    when: { build_up: "direct" },
    description: "only one player in bands AM and ST",
    check: ({ front }) => about(front, front.length === 1),
  }),
  central_focus_outnumbered: conflict("warning", {
    when: { focus: "center" },
    description: "fewer than three in the middle of midfield",
    check: ({ midfielders }) => fewerThan(3, midfielders),
  }),
  build_up_base: strength({
    when: { build_up: "short" },
    description: "four or more center backs and pivots, with at least one pivot",
    check: (team) => team.pivots.length > 0 && atLeast(4, builders(team)),
  }),
  doubled_flanks: strength({
    when: { focus: "flanks" },
    description: "two or more on each flank",
    check: (team) =>
      about(widePlayers(team), team.flanks.left.length >= 2 && team.flanks.right.length >= 2),
  }),
  central_overload: strength({
    when: { focus: "center" },
    description: "four or more in the middle of midfield",
    check: ({ midfielders }) => atLeast(4, midfielders),
  }),
  protected_box: strength({
    when: { block_height: "low" },
    description: "seven or more defenders and central midfielders",
    check: ({ backs, centralMidfielders }) => atLeast(7, [...backs, ...centralMidfielders]),
  }),
};
