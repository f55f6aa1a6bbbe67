// What can be done to a combatant. Only raising reaches one who has fallen, and nothing one who has fled.
import type { Chance } from "@oddsmith/chance";
import { describeValue, fail } from "@oddsmith/validation";
import type { TimedBuff } from "../format/encounter.js";
import { isOfType } from "../monsters/target.js";
import type { Battle } from "./battle.js";
import type { BuffSet } from "./buffs.js";
import { type Combatant, ENDLESS, FALLEN, STANDING } from "./combatant.js";
import type { CompiledStatus } from "./compile-statuses.js";
import { closeFocusGaps } from "./focus.js";
import { type BattleFormula, type Scope, scopeOf } from "./formulas.js";
import type { Tally } from "./tallies.js";

/** The most that a move's `times` and a status's `rounds` may come to. */
export const COUNT_LIMITS = { times: 100, rounds: 10_000 } as const;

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

/** The same for a strike, which may break the target's statuses. */
export function strikeFor(
  battle: Battle,
  target: Combatant,
  damage: number,
  tally: Tally,
  chance: Chance,
): number {
  const amount = hurt(battle, target, damage, tally);
  if (amount === 0) return 0;
  for (const status of battle.setup.statuses) {
    if (!status.breaks || !hasStatus(battle, target, status)) continue;
    if (happens(status.breaks, scopeOf(battle, target, target), chance))
      endStatus(battle, target, status);
  }
  return amount;
}

export function leaveFight(battle: Battle, fighter: Combatant, presence: number): void {
  battle.set(fighter.presence, presence);
  battle.hasLostFighter = true;
  if (fighter.isPlayer) closeFocusGaps(battle);
}

export function clearConditions(battle: Battle, fighter: Combatant): void {
  battle.set(fighter.buffs, 0);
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

/** Adds to any of a monster's numbers, up to its maximum. A monster that lacks it gains nothing. */
export function restore(
  battle: Battle,
  target: Combatant,
  name: string,
  wanted: number,
  tally?: Tally,
): void {
  if (name === "hp") heal(battle, target, wanted, tally);
  const stat = target.statNamed(name);
  if (!stat || !target.isStanding(battle)) return;
  const before = battle.get(stat.slot);
  const amount = Math.min(wanted, Math.max(0, stat.max - before));
  battle.set(stat.slot, before + amount);
  battle.events?.push({
    kind: "restored",
    target: target.id,
    stat: name,
    amount,
    left: before + amount,
  });
}

/** `join` says how the buff joins those that the target has. */
export function addBuff(
  battle: Battle,
  target: Combatant,
  buff: TimedBuff,
  join: "appended" | "stacked",
): void {
  if (!target.isStanding(battle)) return;
  if (isOfType(buff, "taunt")) ageTaunts(battle, target);
  battle.set(target.buffs, target.buffsIn(battle)[join](buff).number);
  battle.events?.push({ kind: "buff_added", target: target.id, buff });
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

export function hasStatus(battle: Battle, fighter: Combatant, { index }: CompiledStatus): boolean {
  return battle.get(fighter.statuses[index] as number) !== 0;
}

/** Starts a status, or starts it again. */
export function startStatus(
  battle: Battle,
  target: Combatant,
  status: CompiledStatus,
  chance: Chance,
): void {
  const { name, index, rounds: formula } = status;
  const rolled = formula?.evaluate(scopeOf(battle, target, target), chance);
  const rounds = formula ? checkedCount(rolled as number, formula, COUNT_LIMITS.rounds) : null;
  battle.set(target.statuses[index] as number, rounds ?? ENDLESS);
  battle.add(tallyOn(target, status).uses, 1);
  battle.events?.push({ kind: "status_added", target: target.id, status: name, rounds });
}

export function endStatus(battle: Battle, target: Combatant, status: CompiledStatus): void {
  if (!hasStatus(battle, target, status)) return;
  battle.set(target.statuses[status.index] as number, 0);
  battle.events?.push({ kind: "status_ended", target: target.id, status: status.name });
}

export function tallyOn({ isPlayer }: Combatant, status: CompiledStatus): Tally {
  return isPlayer ? status.onPlayers : status.onEnemies;
}
