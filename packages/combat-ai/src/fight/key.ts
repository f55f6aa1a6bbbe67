import type { Key } from "@oddsmith/analysis";
import type { Battle } from "../battle/battle.js";
import type { Combatant, Roster } from "../battle/combatant.js";
import { hasInitiative } from "../battle/snapshot.js";
import type { Player } from "../battle/types.js";
import { hitsOn } from "../targeting/focus.js";
import type { RoundClass } from "./round-classes.js";

/** How much of the round and of the focus can still be read. A key holds no more. */
export interface Memory {
  readonly round: RoundClass;
  /** The fight is given up after this round, which `round` must then tell from the rest. */
  readonly lastRound: number;
  /** A pick by rank compares scores, so only the `gaps` between standing players count. */
  readonly focus: "none" | "gaps" | "all";
}

/** Returns a function that gives equal keys to battles with equal futures. */
export function keyMaker(memory: Memory): (battle: Battle) => Key {
  const rosterNumber = rosterNumbering();
  return (battle) => {
    const { outcome, roster, hp, strikes, phase } = battle;
    if (outcome) return `${outcome} ${hp.slice(0, roster.players.length)}`;
    const turn = `${battle.next()?.index} ${strikes} ${orderOf(battle)}`;
    const past = `${memory.round(battle.round)} ${phase} ${focusOf(battle, memory)}`;
    return `${rosterNumber(roster)} ${turn} ${past} ${hp}`;
  };
}

function orderOf(battle: Battle): string {
  if (!hasInitiative(battle)) return "";
  return battle.order.filter((index) => battle.isStanding(battle.at(index))).join();
}

function focusOf(battle: Battle, { focus }: Memory): string {
  if (focus === "none") return "";
  const { players } = battle.roster;
  const counted = focus === "all" ? players : players.filter((each) => battle.isStanding(each));
  const hits = counted.map(({ id }) => hitsOn(battle.focus, id));
  const least = focus === "all" ? 0 : Math.min(...hits);
  return hits.map((count) => count - least).join();
}

/** All that can change in a combatant, but for its HP. */
function conditionOf({ member, hasFled }: Combatant): unknown {
  const { monster, moveState = {}, skills, items } = member as Player;
  const moves = Object.entries(moveState).sort(([a], [b]) => (a < b ? -1 : 1));
  return [hasFled, monster.buffs ?? [], moves, skills, items];
}

/** Numbers the distinct rosters, which are few beside the states. */
function rosterNumbering(): (roster: Roster) => number {
  const byCondition = new Map<string, number>();
  const byIdentity = new WeakMap<Roster, number>();
  return (roster) => {
    const known = byIdentity.get(roster);
    if (known !== undefined) return known;
    const condition = JSON.stringify(roster.all.map(conditionOf));
    const number = byCondition.get(condition) ?? byCondition.size;
    byCondition.set(condition, number);
    byIdentity.set(roster, number);
    return number;
  };
}
