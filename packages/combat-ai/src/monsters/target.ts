import { isRecord } from "@oddsmith/validation";
import { reject } from "../guards.js";
import { STANDARD_PROFILE } from "../profile/profile.js";
import type { BattleLine, Targeting } from "../targeting/types.js";

/** A `def` buff adds its power to DEF. `taunt` and `untargetable` steer the enemies. */
export interface Buff {
  /** In any letter case. */
  readonly type: string;
  readonly power: number;
  /** For a taunt, how many have begun after it. Default 0. The newest wins. */
  readonly newerTaunts?: number;
}

/** What targeting reads of a player's active monster. */
export interface Monster {
  readonly def: number;
  readonly hp: number;
  readonly hpMax: number;
  readonly buffs?: readonly Buff[];
}

/** What targeting reads of a held item. */
export interface HeldItem {
  readonly stats?: { readonly def?: number };
}

/** A player with its active monster: the ready-made shape of a target. */
export interface Target {
  readonly playerId: string;
  readonly monster: Monster;
  readonly heldItem?: HeldItem | null;
  readonly line?: BattleLine;
  /** From the attacker, in the game's own units. */
  readonly distance?: number;
  readonly hasFled?: boolean;
  readonly untargetable?: boolean;
  readonly taunting?: boolean;
}

/** Adds two numbers. Anything else passes through, so that the error can name what was found. */
function add(a: number, b: number): number {
  if (typeof a !== "number") return a;
  return typeof b === "number" ? a + b : b;
}

/** The total power of the buffs of one type, which is given in lower case. */
export function buffPower(buffs: readonly Buff[], type: string): number {
  if (!Array.isArray(buffs)) reject(["buffs"], "a list", buffs);
  let power = 0;
  for (const buff of buffs) {
    if (typeof buff?.type !== "string") reject(["buffs", "type"], "text", buff?.type);
    if (isOfType(buff, type)) power = add(power, buff.power);
  }
  return power;
}

/** Whether a buff is of a type, which is given in lower case. */
export function isOfType(buff: Buff, type: string): boolean {
  return buff.type.length === type.length && buff.type.toLowerCase() === type;
}

/** 0 for no taunt, and more for a newer one. A `taunting` flag is older than any buff. */
function tauntOf({ monster, taunting }: Target): number {
  return newestTaunt(monster.buffs ?? []) || Number(Boolean(taunting));
}

/** 0 for no taunt, and otherwise above 1: the higher, the newer. */
export function newestTaunt(buffs: readonly Buff[]): number {
  let newest = 0;
  for (const buff of buffs) {
    if (isOfType(buff, "taunt")) newest = Math.max(newest, 1 + 1 / (1 + (buff.newerTaunts ?? 0)));
  }
  return newest;
}

function isUntargetable({ monster, untargetable }: Target): boolean {
  return Boolean(untargetable || monster.buffs?.some((buff) => isOfType(buff, "untargetable")));
}

type Defender = Pick<Monster, "def" | "buffs">;

function sumDefense(monster: Defender, item?: HeldItem | null, bonus?: number): number {
  if (item && typeof item !== "object") reject(["heldItem"], "an object", item);
  const buffs = monster?.buffs;
  const equipped = add(monster?.def, item?.stats?.def ?? 0);
  return add(equipped, bonus ?? (buffs ? buffPower(buffs, "def") : 0));
}

/** A monster's DEF with its held item and its DEF buffs. `buffMods` replaces the buffs. */
export function calculateEffectiveDefense(
  monster: Pick<Monster, "def" | "buffs">,
  heldItem?: HeldItem | null,
  buffMods?: { readonly def?: number } | null,
): number {
  if (buffMods && !isRecord(buffMods)) reject(["buffMods"], "an object with a def", buffMods);
  const def = sumDefense(monster, heldItem, buffMods ? (buffMods.def ?? 0) : undefined);
  return Number.isFinite(def) ? def : reject(["def"], "a number", def);
}

/** The standard profile over `Target`. Spread it into `defineTargeting` to change or add to it. */
export const monsterTargeting: Targeting<Target, unknown> = {
  id: (target) => target.playerId,
  def: (target) => sumDefense(target.monster, target.heldItem),
  hp: (target) => target.monster?.hp,
  hpMax: (target) => target.monster?.hpMax,
  line: (target) => target.line,
  distance: (target) => target.distance,
  hasFled: (target) => target.hasFled,
  untargetable: isUntargetable,
  taunting: tauntOf,
  profile: STANDARD_PROFILE,
};
