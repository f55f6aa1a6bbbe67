import type { Chance } from "@oddsmith/chance";
import { describeValue, fail } from "@oddsmith/validation";
import type { TimedBuff } from "../format/encounter.js";
import type { Battle } from "./battle.js";
import { type Combatant, FALLEN, NO_SLOT, type Stat } from "./combatant.js";
import type { AimedMove, CompiledBuff, CompiledMove } from "./compile-moves.js";
import type { CompiledStatus } from "./compile-statuses.js";
import {
  addBuff,
  amountOf,
  COUNT_LIMITS,
  checkedCount,
  endStatus,
  happens,
  heal,
  hurt,
  raise,
  restore,
  startStatus,
  strikeFor,
} from "./effects.js";
import { type Scope, scopeOf } from "./formulas.js";
import { damageOf, hitChanceOf } from "./rule-calls.js";

/** Plays a move, and returns whether it landed on anyone. */
export function useMove(
  battle: Battle,
  actor: Combatant,
  { move, target }: AimedMove,
  chance: Chance,
): boolean {
  const { name } = move;
  if (name !== undefined)
    battle.events?.push({ kind: "move_used", actor: actor.id, target: target.id, name });
  battle.add(move.tally.uses, 1);
  if (move.used !== NO_SLOT) battle.add(move.used, 1);
  if (move.cooldown > 0) battle.set(move.wait, move.cooldown + 1);
  if (move.costs.length > 0) pay(battle, actor, move);
  if (!move.all) return strikeRepeatedly(battle, actor, target, move, chance);
  let hasLanded = false;
  for (const each of battle.alliesOf(target)) {
    if (isReachedByAll(battle, each, move) && strikeRepeatedly(battle, actor, each, move, chance))
      hasLanded = true;
  }
  return hasLanded;
}

function isReachedByAll(battle: Battle, fighter: Combatant, { aim }: CompiledMove): boolean {
  if (aim === "fallen") return battle.get(fighter.presence) === FALLEN;
  return fighter.isStanding(battle) && !(aim === "enemy" && fighter.isHidden(battle));
}

/** The slot from which a cost is paid. */
export function purseOf(actor: Combatant, stat: string): number {
  return stat === "hp" ? actor.hp : (actor.statNamed(stat) as Stat).slot;
}

function pay(battle: Battle, actor: Combatant, { costs }: CompiledMove): void {
  const scope = scopeOf(battle, actor, actor);
  // Every price is read before any is paid, as it was when the move was allowed.
  const prices = costs.map(({ amount }) => amountOf(amount, scope));
  costs.forEach(({ stat }, at) => {
    const amount = prices[at] as number;
    if (stat === "hp") {
      hurt(battle, actor, amount);
      return;
    }
    const left = battle.get(purseOf(actor, stat)) - amount;
    battle.set(purseOf(actor, stat), left);
    battle.events?.push({ kind: "paid", target: actor.id, stat, amount, left });
  });
}

function strikeRepeatedly(
  battle: Battle,
  actor: Combatant,
  target: Combatant,
  move: CompiledMove,
  chance: Chance,
): boolean {
  const scope = scopeOf(battle, actor, target);
  if (!move.times) return strike(battle, scope, move, chance);
  const times = checkedCount(move.times.evaluate(scope, chance), move.times, COUNT_LIMITS.times);
  let hasLanded = false;
  for (let time = 0; time < times && (time === 0 || target.isStanding(battle)); time++) {
    if (strike(battle, scopeOf(battle, actor, target), move, chance)) hasLanded = true;
  }
  return hasLanded;
}

function strike(battle: Battle, scope: Scope, move: CompiledMove, chance: Chance): boolean {
  const { actor, target } = scope;
  if (!rollToHit(battle, scope, move, chance)) return false;
  if (move.damage) {
    const damage =
      move.damage === "rules"
        ? damageOf(battle, actor, target, chance)
        : amountOf(move.damage, scope, chance);
    scope.damage = strikeFor(battle, target, damage, move.tally, chance);
  }
  if (move.heal || move.restores.length > 0) mend(battle, scope, move, chance);
  for (const buff of move.buffs) {
    addBuff(
      battle,
      buff.buff.on === "actor" ? actor : target,
      timedBuffOf(buff, scope, chance),
      "stacked",
    );
  }
  if (move.cures.length + move.inflicts.length > 0) changeStatuses(battle, scope, move, chance);
  return true;
}

function rollToHit(battle: Battle, scope: Scope, move: CompiledMove, chance: Chance): boolean {
  const { actor, target } = scope;
  const isAttack = move.aim === "enemy";
  if (move.hit) scope.hit = checkedHit(move.hit.evaluate(scope, chance), move);
  else if (isAttack) scope.hit = hitChanceOf(battle, actor, target);
  else return true;
  const hit = chance.flip(scope.hit);
  if (isAttack) battle.events?.push({ kind: "attacked", actor: actor.id, target: target.id, hit });
  else if (!hit) battle.events?.push({ kind: "move_failed", actor: actor.id, target: target.id });
  return hit;
}

/** Clamping in silence would take a percentage for a certain hit. */
export function checkedHit(hit: number, { path }: CompiledMove): number {
  if (hit >= 0 && hit <= 1) return hit;
  const advice = "Write 80% as 0.8, and bound a formula with clamp(x, 0, 1).";
  return fail(
    "out_of_range",
    [...path, "hit"],
    `Expected a chance from 0 to 1, found ${describeValue(hit)}. ${advice}`,
  );
}

/** A move on an enemy heals and restores its user. */
function mend(battle: Battle, scope: Scope, move: CompiledMove, chance: Chance): void {
  const helped = move.aim === "enemy" ? scope.actor : scope.target;
  if (move.heal)
    (move.aim === "fallen" ? raise : heal)(
      battle,
      helped,
      amountOf(move.heal, scope, chance),
      move.tally,
    );
  for (const { stat, amount } of move.restores)
    restore(battle, helped, stat, amountOf(amount, scope, chance), move.tally);
}

function timedBuffOf(
  { buff, power: formula, byPower }: CompiledBuff,
  scope: Scope,
  chance: Chance,
): TimedBuff {
  const power = formula?.evaluate(scope, chance) ?? 0;
  const { type, rounds } = buff;
  if (!byPower.has(power)) byPower.set(power, { type, power, ...(rounds && { rounds }) });
  return byPower.get(power) as TimedBuff;
}

function changeStatuses(battle: Battle, scope: Scope, move: CompiledMove, chance: Chance): void {
  const { target } = scope;
  const { statuses } = battle.setup;
  if (!target.isStanding(battle)) return;
  for (const index of move.cures) endStatus(battle, target, statuses[index] as CompiledStatus);
  for (const inflict of move.inflicts) {
    const status = statuses[inflict.status] as CompiledStatus;
    if (target.member.immune?.includes(status.name)) continue;
    if (happens(inflict.chance, scope, chance)) startStatus(battle, target, status, chance);
  }
}
