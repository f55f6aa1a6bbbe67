// What can be done to a combatant. None of it reaches one who has fallen or fled.
import { isOfType } from "../monsters/target.js";
import type { Battle } from "./battle.js";
import type { Combatant } from "./combatant.js";
import type { TimedBuff } from "./types.js";

/** Returns the HP that was lost. */
export function hurt(battle: Battle, target: Combatant, damage: number): number {
  if (!battle.isStanding(target)) return 0;
  const amount = Math.min(damage, battle.hpOf(target));
  const hp = battle.hpOf(target) - amount;
  battle.hp[target.index] = hp;
  battle.events?.push({ kind: "damaged", target: target.id, amount, hp });
  if (hp === 0) battle.events?.push({ kind: "defeated", target: target.id });
  return amount;
}

export function heal(battle: Battle, target: Combatant, healing: number): void {
  if (!battle.isStanding(target)) return;
  const amount = Math.min(healing, Math.max(0, target.hpMax - battle.hpOf(target)));
  const hp = battle.hpOf(target) + amount;
  battle.hp[target.index] = hp;
  battle.events?.push({ kind: "healed", target: target.id, amount, hp });
}

/** `join` says how the buff joins those that the target has. */
export function addBuff(
  battle: Battle,
  target: Combatant,
  buff: TimedBuff,
  join = (buffs: readonly TimedBuff[]): TimedBuff[] => [...buffs, buff],
): void {
  if (!battle.isStanding(target)) return;
  if (isOfType(buff, "taunt")) ageTaunts(battle, target);
  const current = battle.at(target.index);
  battle.setBuffs(current, join(current.member.monster.buffs ?? []));
  battle.events?.push({ kind: "buff_added", target: target.id, buff });
}

/** Makes way for a new taunt. Ages leave no gaps, so that a long fight repeats its states. */
function ageTaunts(battle: Battle, taunter: Combatant): void {
  const isTaunt = (buff: TimedBuff): boolean => isOfType(buff, "taunt");
  const ageOf = ({ newerTaunts = 0 }: TimedBuff): number => newerTaunts;
  const holders = battle.alliesOf(taunter).filter(({ taunt }) => taunt > 0);
  const taunts = holders.flatMap(({ member }) => member.monster.buffs ?? []).filter(isTaunt);
  const ages = [...new Set(taunts.map(ageOf))].sort((a, b) => a - b);
  const aged = (buff: TimedBuff): TimedBuff =>
    isTaunt(buff) ? { ...buff, newerTaunts: 1 + ages.indexOf(ageOf(buff)) } : buff;
  for (const holder of holders) {
    const { buffs } = holder.member.monster;
    if (buffs) battle.setBuffs(holder, buffs.map(aged));
  }
}
