import {
  ATTRIBUTES,
  type Attributes,
  cellOfPosition,
  checkKeys,
  PITCH,
  type Player,
  wrongType,
} from "@oddsmith/tactic";
import { failIfAny, isRecord, type Problem } from "@oddsmith/validation";
import { checkAttributes, checkPlayer } from "../tactic/check-player.js";
import { groupOf, POSITION_GROUPS, type PositionGroup } from "./groups.js";
import { mean } from "./mean.js";

/** The usual attributes of each position group in a league. It is plain JSON. */
export type League = { readonly [Group in PositionGroup]?: Attributes };

/** Averages players by the group of their first listed position. Those with none are left out. */
export function measureLeague(players: readonly Player[]): League {
  if (!Array.isArray(players as unknown)) failIfAny([wrongType(["players"], "a list", players)]);
  const problems: Problem[] = [];
  for (const [index, player] of players.entries()) {
    checkPlayer(player, ["players", index], problems);
  }
  failIfAny(problems);
  const entries = POSITION_GROUPS.flatMap((group) => {
    const members = players.filter((player) => listedGroupOf(player) === group);
    return members.length > 0 ? [[group, meanAttributes(members)]] : [];
  });
  return Object.fromEntries(entries);
}

function listedGroupOf({ positions }: Player): PositionGroup | undefined {
  const cell = cellOfPosition(positions?.[0] ?? "");
  return cell && groupOf(PITCH[cell]);
}

function meanAttributes(players: readonly Player[]): Attributes {
  const entries = ATTRIBUTES.flatMap((attribute) => {
    const values = players.flatMap(({ attributes }) => attributes?.[attribute] ?? []);
    return values.length > 0 ? [[attribute, mean(values)]] : [];
  });
  return Object.fromEntries(entries);
}

export function checkLeague(league: unknown, problems: Problem[]): void {
  if (!isRecord(league)) {
    problems.push(wrongType(["league"], "what measureLeague returns", league));
    return;
  }
  checkKeys(league, POSITION_GROUPS, ["league"], problems);
  for (const group of POSITION_GROUPS) {
    if (league[group] !== undefined) checkAttributes(league[group], ["league", group], problems);
  }
}
