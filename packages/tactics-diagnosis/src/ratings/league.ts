import {
  type Check,
  checkAttributes,
  checked,
  checkPlayer,
  PITCH,
  type Player,
  type StrategyFields,
  type Terms,
  termsIn,
  type Vocabulary,
} from "@oddsmith/tactic";
import { failWrongType } from "@oddsmith/validation";
import { groupOf, POSITION_GROUPS, type PositionGroup } from "../team/groups.js";
import { positionsOf } from "../team/team.js";
import { mean, valueIn } from "./values.js";

/** The usual attributes of each position group in a league. It is plain JSON. */
export type League = { readonly [Group in PositionGroup]?: Player["attributes"] };

/** Averages players by the group of their first listed position. Those with none are left out. */
export function measureLeague(
  players: readonly Player[],
  vocabulary: Vocabulary<StrategyFields> = {},
): League {
  if (!Array.isArray(players as unknown)) failWrongType(["players"], "a list", players);
  const terms = termsIn(vocabulary);
  checked(["players"], (check) => {
    for (const [index, player] of players.entries()) checkPlayer(player, terms, check.at(index));
  });
  const groups = players.map((player) => {
    const [cell] = positionsOf(player, terms);
    return cell && groupOf(PITCH[cell]);
  });
  const entries = POSITION_GROUPS.flatMap((group) => {
    const members = players.filter((_, index) => groups[index] === group);
    return members.length > 0 ? [[group, meanAttributes(members, terms)]] : [];
  });
  return Object.fromEntries(entries);
}

function meanAttributes(players: readonly Player[], terms: Terms): Player["attributes"] {
  const entries = [...terms.attributes.meanings.keys()].flatMap((attribute) => {
    const values = players.flatMap(({ attributes }) => valueIn(attributes, attribute) ?? []);
    return values.length > 0 ? [[attribute, mean(values)]] : [];
  });
  return Object.fromEntries(entries);
}

export function checkLeague(league: unknown, terms: Terms, check: Check): void {
  if (!check.hasKeys(league, POSITION_GROUPS, "what measureLeague returns")) return;
  for (const group of POSITION_GROUPS.filter((name) => league[name] !== undefined)) {
    checkAttributes(league[group], terms.attributes, check.at(group));
  }
}
