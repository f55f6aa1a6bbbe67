import type { Chance } from "@oddsmith/chance";
import { describeValue, failIfAny, own, type Problem } from "@oddsmith/validation";
import { isOfType } from "../monsters/target.js";
import type { Battle } from "./battle.js";
import type { Combatant } from "./combatant.js";
import type { CompiledMove } from "./compile-moves.js";
import { addBuff, heal, hurt } from "./effects.js";
import { type BattleFormula, type Scope, scopeOf } from "./formulas.js";
import { damageOf, hitChanceOf } from "./rule-calls.js";
import type { TimedBuff } from "./types.js";

/** A move with its target. One that reaches a whole side has a target too, for its `when`. */
export interface AimedMove {
  readonly kind: "move";
  readonly move: CompiledMove;
  readonly target: Combatant;
}

/** Plays a move, and returns whether it landed on anyone. */
export function useMove(
  battle: Battle,
  actor: Combatant,
  { move, target }: AimedMove,
  chance: Chance,
): boolean {
  const { name } = move;
  if (name !== undefined) {
    battle.events?.push({ kind: "move_used", actor: actor.id, target: target.id, name });
    countUse(battle, actor, move, name);
  }
  if (!move.all) return land(scopeOf(battle, actor, target), move, chance);
  const reached = battle
    .alliesOf(target)
    .filter((each) => battle.isStanding(each) && !(move.aim === "enemy" && each.isUntargetable));
  return reached.map((each) => land(scopeOf(battle, actor, each), move, chance)).includes(true);
}

function countUse(battle: Battle, actor: Combatant, move: CompiledMove, name: string): void {
  if (move.uses === Infinity && move.cooldown === 0) return;
  const { moveState = {} } = actor.member;
  const used = move.uses === Infinity ? 0 : (own(moveState, name)?.used ?? 0) + 1;
  const wait = move.cooldown === 0 ? 0 : move.cooldown + 1;
  battle.update(actor, { moveState: { ...moveState, [name]: { used, wait } } });
}

function land(scope: Scope, move: CompiledMove, chance: Chance): boolean {
  const { battle, actor, target } = scope;
  if (!rollToHit(scope, move, chance)) return false;
  if (move.damage === "rules") hurt(battle, target, damageOf(battle, actor, target, chance));
  else if (move.damage) scope.damage = hurt(battle, target, amountOf(move.damage, scope, chance));
  if (move.heal) {
    heal(battle, move.aim === "enemy" ? actor : target, amountOf(move.heal, scope, chance));
  }
  for (const { buff, power } of move.buffs) {
    const { type, rounds, on } = buff;
    const added = { type, power: power?.evaluate(scope, chance) ?? 0, ...(rounds && { rounds }) };
    addBuff(battle, on === "actor" ? actor : target, added, (buffs) => stacked(buffs, added));
  }
  return true;
}

function rollToHit(scope: Scope, move: CompiledMove, chance: Chance): boolean {
  const { battle, actor, target } = scope;
  const isAttack = move.aim === "enemy";
  if (move.hit) scope.hit = move.hit.evaluate(scope, chance);
  else if (isAttack) scope.hit = hitChanceOf(battle, actor, target);
  else return true;
  failIfAny(hitProblems(move, scope.hit));
  const hit = chance.flip(scope.hit);
  if (isAttack) battle.events?.push({ kind: "attacked", actor: actor.id, target: target.id, hit });
  else if (!hit) battle.events?.push({ kind: "move_failed", actor: actor.id, target: target.id });
  return hit;
}

/** Clamping in silence would take a percentage for a certain hit. */
export function hitProblems({ path }: CompiledMove, hit: number): Problem[] {
  if (hit >= 0 && hit <= 1) return [];
  const advice = "Write 80% as 0.8, and bound a formula with clamp(x, 0, 1).";
  const message = `Expected a chance from 0 to 1, found ${describeValue(hit)}. ${advice}`;
  return [{ code: "out_of_range", path: [...path, "hit"], message }];
}

function amountOf(formula: BattleFormula, scope: Scope, chance: Chance): number {
  return Math.max(0, Math.floor(formula.evaluate(scope, chance)));
}

/** Buffs that stay add up into one, so that a long fight does not grow a list of them. */
function stacked(buffs: readonly TimedBuff[], added: TimedBuff): TimedBuff[] {
  const stays = ({ rounds }: TimedBuff): boolean => rounds === undefined;
  const type = added.type.toLowerCase();
  const like = stays(added) && buffs.find((buff) => stays(buff) && isOfType(buff, type));
  if (!like) return [...buffs, added];
  const { newerTaunts: _, ...kept } = like;
  return buffs.map((buff) => (buff === like ? { ...kept, power: like.power + added.power } : buff));
}
