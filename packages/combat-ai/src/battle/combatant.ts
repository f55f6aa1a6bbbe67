import { buffPower, isUntargetable, tauntOf } from "../monsters/target.js";
import type { Enemy, Player } from "./types.js";

/** What an object inherits is never a number, so any name can be looked up. */
type Stats = Readonly<Record<string, unknown>>;

/** One of a monster's numbers, with its item and its buffs. Nothing changes HP in that way. */
export function statOf({ monster, heldItem }: Player | Enemy, name: string): number | undefined {
  const base = (monster as object as Stats)[name];
  if (typeof base !== "number") return undefined;
  if (name === "hp" || name === "hpMax") return base;
  const fromItem = (heldItem?.stats as Stats | undefined)?.[name];
  const fromBuffs = monster.buffs ? buffPower(monster.buffs, name.toLowerCase()) : 0;
  return base + (typeof fromItem === "number" ? fromItem : 0) + fromBuffs;
}

/**
 * A player or an enemy, with what the rules read of it worked out. It never changes. Its HP, which
 * changes at nearly every step, is in the battle, so the HP in `member` may be out of date.
 */
export class Combatant {
  /** Its place among the players and then the enemies. */
  readonly index: number;
  readonly isPlayer: boolean;
  readonly member: Player | Enemy;
  readonly id: string;
  readonly atk: number;
  readonly def: number;
  readonly hpMax: number;
  /** 0 for no taunt, and more for a newer one. */
  readonly taunt: number;
  readonly isUntargetable: boolean;
  readonly hasFled: boolean;

  constructor(index: number, isPlayer: boolean, member: Player | Enemy) {
    this.index = index;
    this.isPlayer = isPlayer;
    this.member = member;
    this.id = isPlayer ? (member as Player).playerId : (member as Enemy).id;
    this.atk = statOf(member, "atk") as number;
    this.def = statOf(member, "def") as number;
    this.hpMax = member.monster.hpMax;
    this.taunt = tauntOf(member);
    this.isUntargetable = isUntargetable(member);
    this.hasFled = Boolean(member.hasFled);
  }
}

/** Everyone in a battle. Battles share one until somebody changes. */
export class Roster {
  readonly all: readonly Combatant[];
  readonly players: readonly Combatant[];
  readonly enemies: readonly Combatant[];

  constructor(players: readonly Combatant[], enemies: readonly Combatant[]) {
    this.all = [...players, ...enemies];
    this.players = players;
    this.enemies = enemies;
  }

  /** The roster in which one member has these changes. */
  with({ index, isPlayer }: Combatant, changes: Partial<Player | Enemy>): Roster {
    const change = (each: Combatant): Combatant =>
      each.index === index ? new Combatant(index, isPlayer, { ...each.member, ...changes }) : each;
    return new Roster(this.players.map(change), this.enemies.map(change));
  }
}
