// What can be done to a combatant. Only raising reaches one who has fallen, and nothing one who has fled.
import type { Chance } from "@oddsmith/chance";
import { describeValue, fail } from "@oddsmith/validation";
import type { TimedBuff } from "../format/encounter.js";
import { isOfType } from "../monsters/target.js";
import type { Battle } from "./battle.js";
import type { BuffSet } from "./buffs.js";
import { type Combatant, FALLEN, NO_SLOT, STANDING } from "./combatant.js";
import type { StatAmount } from "./compile-moves.js";
import { closeFocusGaps } from "./focus.js";
import { type BattleFormula, type Scope, scopeOf } from "./formulas.js";
import type { Tally } from "./tallies.js";

/** The most that a move's `times`, an enemy's `attacks` and a status's `rounds` may come to. */
export const COUNT_LIMITS = { times: 100, attacks: 100, rounds: 10_000 } as const;

/** An amount of HP or of a resource: rounded down, and never under 0. */
export function amountOf(formula: BattleFormula, scope: Scope, chance?: Chance): number {
  return Math.max(0, Math.floor(formula.evaluate(scope, chance)));
}

/** Whether something happens whose chance is a formula. One past either end counts as that end. */
export function happens(formula: BattleFormula, scope: Scope, chance: Chance): boolean {
  return chance.flip(Math.min(Math.max(formula.evaluate(scope, chance), 0), 1));
}

/** A count of strikes or of rounds, rounded down. */
export function checkedCount(value: number, { site }: BattleFormula, limit: number): number {
  if (value >= 1 && value < limit + 1) return Math.floor(value);
  const message = `Expected a number from 1 to ${limit.toLocaleString("en")}, found ${describeValue(value)}.`;
  return fail("out_of_range", site.path, message);
}

/** Returns the HP that was lost. `tally` is that of the cause. */
export function hurt(battle: Battle, target: Combatant, damage: number, tally?: Tally): number {
  if (!target.isStanding(battle)) return 0;
  const before = battle.get(target.hp);
  const amount = Math.min(damage, before);
  const hp = before - amount;
  battle.set(target.hp, hp);
  battle.hasHurtEnemy ||= !target.isPlayer;
  battle.events?.push({ kind: "damaged", target: target.id, amount, hp });
  if (tally) battle.add(tally.damage, amount);
  if (hp > 0) return amount;
  if (tally) battle.add(tally.kills, 1);
  battle.events?.push({ kind: "defeated", target: target.id });
  clearConditions(battle, target);
  leaveFight(battle, target, FALLEN);
  return amount;
}

export function leaveFight(battle: Battle, fighter: Combatant, presence: number): void {
  battle.set(fighter.presence, presence);
  battle.hasLostFighter = true;
  if (fighter.isPlayer) closeFocusGaps(battle);
}

export function clearConditions(battle: Battle, fighter: Combatant): void {
  battle.set(fighter.buffs, 0);
  if (fighter.plan !== NO_SLOT) battle.set(fighter.plan, 0);
  for (const slot of fighter.statuses) battle.set(slot, 0);
}

export function heal(battle: Battle, target: Combatant, healing: number, tally?: Tally): void {
  if (!target.isStanding(battle)) return;
  const before = battle.get(target.hp);
  const amount = Math.min(healing, Math.max(0, target.hpMax - before));
  battle.set(target.hp, before + amount);
  if (tally) battle.add(tally.healing, amount);
  battle.events?.push({ kind: "healed", target: target.id, amount, hp: before + amount });
}

/** Heals a fighter who has fallen, from 0 HP. */
export function raise(battle: Battle, target: Combatant, healing: number, tally: Tally): void {
  if (healing > 0 && battle.get(target.presence) === FALLEN) {
    battle.set(target.presence, STANDING);
    battle.set(target.hp, 0);
    battle.events?.push({ kind: "raised", target: target.id });
  }
  heal(battle, target, healing, tally);
}

/** Adds to one of a monster's numbers, between 0 and its maximum. One that it lacks stays so. */
export function restore(
  battle: Battle,
  target: Combatant,
  name: string,
  wanted: number,
  tally?: Tally,
): void {
  if (name === "hp" && wanted < 0) hurt(battle, target, -wanted);
  else if (name === "hp") heal(battle, target, wanted, tally);
  const stat = target.statNamed(name);
  if (!stat || !target.isStanding(battle)) return;
  const before = battle.get(stat.slot);
  const room = Math.max(0, wanted < 0 ? before : stat.max - before);
  const amount = Math.min(Math.abs(wanted), room);
  if (amount === 0) return;
  const left = before + Math.sign(wanted) * amount;
  battle.set(stat.slot, left);
  const kind = wanted < 0 ? "drained" : "restored";
  battle.events?.push({ kind, target: target.id, stat: name, amount, left });
}

/** The same by formulas that read the fighter alone. */
export function restoreAll(
  battle: Battle,
  fighter: Combatant,
  amounts: readonly StatAmount[],
  chance: Chance,
): void {
  for (const { stat, amount } of amounts) {
    const wanted = amount.evaluate(scopeOf(battle, fighter, fighter), chance);
    restore(battle, fighter, stat, Math.floor(wanted));
  }
}

/** `join` gives the buffs that the target has once this one is among them. */
export function addBuff(
  battle: Battle,
  target: Combatant,
  buff: TimedBuff,
  join: (buffs: BuffSet) => BuffSet,
): void {
  if (!target.isStanding(battle)) return;
  if (isOfType(buff, "taunt")) ageTaunts(battle, target);
  battle.set(target.buffs, join(target.buffsIn(battle)).number);
  battle.events?.push({ kind: "buff_added", target: target.id, buff });
}

/** Lets time pass for a fighter's buffs. */
export function runDownBuffs(battle: Battle, fighter: Combatant, end: "turn" | "round"): void {
  const before = fighter.buffsIn(battle);
  if (before.buffs.length === 0) return;
  const isTurn = end === "turn";
  battle.set(fighter.buffs, (isTurn ? before.afterTurn() : before.afterRound()).number);
  if (!battle.events) return;
  for (const buff of before.buffs) {
    if (buff.rounds === 1 && isTurn === Boolean(buff.endsAfterTurn))
      battle.events.push({ kind: "buff_expired", target: fighter.id, buff });
  }
}

/** Makes way for a new taunt. Ages leave no gaps, so that a long fight repeats its states. */
function ageTaunts(battle: Battle, taunter: Combatant): void {
  const holders = battle.alliesOf(taunter).filter((ally) => ally.buffsIn(battle).taunt > 0);
  if (holders.length === 0) return;
  const isTaunt = (buff: TimedBuff): boolean => isOfType(buff, "taunt");
  const ageOf = ({ newerTaunts = 0 }: TimedBuff): number => newerTaunts;
  const buffsOf = (holder: Combatant): BuffSet["buffs"] => holder.buffsIn(battle).buffs;
  const ages = [...new Set(holders.flatMap(buffsOf).filter(isTaunt).map(ageOf))].sort(
    (a, b) => a - b,
  );
  const aged = (buff: TimedBuff): TimedBuff =>
    isTaunt(buff) ? { ...buff, newerTaunts: 1 + ages.indexOf(ageOf(buff)) } : buff;
  const { buffSets } = battle.setup.ruleset;
  for (const holder of holders)
    battle.set(holder.buffs, buffSets.of(buffsOf(holder).map(aged)).number);
}
