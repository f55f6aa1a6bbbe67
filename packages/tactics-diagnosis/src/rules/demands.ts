import type { Attribute } from "@oddsmith/tactic";
import { hasOwn } from "@oddsmith/validation";
import type { Scout } from "../ratings/scout.js";
import { mean } from "../ratings/values.js";
import type { Team, TeamSlot } from "../team/team.js";
import { compileConditions, conditionsHold } from "./conditions.js";
import { aheadOfDefense, boxPlayers, builders, widePlayers } from "./declare.js";
import type { Conditions, Finding } from "./rule.js";

type Who = (team: Team) => readonly TeamSlot[];

function demand(when: Conditions, who: Who, ...attributes: Attribute[]) {
  return { conditions: compileConditions(when), who, attributes };
}

const front: Who = (team) => team.front;
const midfielders: Who = (team) => team.midfielders;
const centerBacks: Who = (team) => team.centerBacks;

/** What each choice of strategy asks of whom. */
const DEMANDS = [
  demand({ build_up: "short" }, builders, "passing", "composure"),
  demand({ build_up: "direct" }, builders, "long_passing"),
  demand({ circulation: "patient" }, midfielders, "passing", "control"),
  demand({ circulation: "vertical" }, front, "movement"),
  demand({ tempo: "fast" }, midfielders, "control"),
  demand({ line: "high" }, centerBacks, "pace"),
  demand({ line: "low" }, centerBacks, "aerial", "positioning"),
  demand({ pressing: "intense" }, aheadOfDefense, "stamina"),
  demand({ marking: "man" }, (team) => team.backs, "marking"),
  demand({ tackling: "aggressive" }, (team) => team.centralMidfielders, "tackling"),
  demand({ on_win: "counter" }, front, "pace"),
  demand({ outlet: "target" }, (team) => team.strikers, "strength", "aerial"),
  demand({ on_loss: "counterpress" }, aheadOfDefense, "stamina"),
  demand({ crosses: "high" }, widePlayers, "crossing"),
  demand({ crosses: "high" }, boxPlayers, "aerial"),
  demand({ through_balls: "high" }, midfielders, "vision"),
  demand({ long_shots: "high" }, aheadOfDefense, "long_shots"),
  demand({ dribbles: "high" }, front, "dribbling"),
  demand({ combinations: "high" }, aheadOfDefense, "passing", "control"),
];

const FIELDS = [
  ...new Set(DEMANDS.flatMap(({ conditions }) => conditions.map(({ field }) => field))),
];

/** A single demand has a rule of its own, and says nothing about the squad as a whole. */
const FEWEST_DEMANDS = 2;

/** A mean over many ratings strays less than one rating does, so less of a margin tells. */
const TELLING_FIT = 0.4;

const PLAYERS_NAMED = 3;

/**
 * Finds a squad that suits its strategy (`direction` 1) or does not (-1), with the players who
 * weigh most that way, and the attributes in which they do. Each demand counts the same.
 */
export function findFit(team: Team, scout: Scout, direction: 1 | -1): Finding | false {
  const lacking = FIELDS.filter((field) => !hasOwn(team.strategy, field));
  if (FIELDS.length - lacking.length < FEWEST_DEMANDS)
    return scout.skip(...lacking.map((field) => `strategy.${field}`));
  const demands = DEMANDS.filter(({ conditions }) => conditionsHold(conditions, team.strategy))
    .map(({ conditions, who, attributes }) => ({ conditions, attributes, slots: who(team) }))
    .filter(({ slots }) => slots.length > 0);
  if (demands.length < FEWEST_DEMANDS) return false;
  const fit = mean(demands.map(({ slots, attributes }) => scout.rate(slots, ...attributes)));
  if (!(fit * direction >= TELLING_FIT)) return false;

  const pulls = new Map<TeamSlot, number>();
  for (const { slots, attributes } of demands) {
    for (const slot of slots) {
      const pull = (direction * scout.rate([slot], ...attributes)) / slots.length;
      pulls.set(slot, (pulls.get(slot) ?? 0) + pull);
    }
  }
  const strongest = [...pulls].filter(([, pull]) => pull > 0).sort(([, a], [, b]) => b - a);
  const named = strongest.slice(0, PLAYERS_NAMED).map(([slot]) => slot);
  const telling = demands.flatMap(({ slots, attributes }) => {
    const asked = slots.filter((slot) => named.includes(slot));
    return attributes.filter((attribute) => direction * scout.rate(asked, attribute) > 0);
  });
  return {
    slots: named,
    attributes: telling,
    fields: demands.flatMap(({ conditions }) => conditions.map(({ field }) => field)),
    values: { fit },
  };
}
