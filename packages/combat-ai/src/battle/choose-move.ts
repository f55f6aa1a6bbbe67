import { type Chance, weighted } from "@oddsmith/chance";
import { fail, own } from "@oddsmith/validation";
import type { Battle } from "./battle.js";
import type { Combatant } from "./combatant.js";
import { type CompiledMove, movesOf } from "./compile-moves.js";
import { scopeOf } from "./formulas.js";
import type { Aim } from "./move.js";
import type { AimedMove } from "./use-move.js";

/** Whom a player can aim at: the foes that do not hide, and of any who taunt, the newest. */
export function openFoes(battle: Battle, actor: Combatant): Combatant[] {
  const foes = battle.foesOf(actor).filter((foe) => battle.isStanding(foe) && !foe.isUntargetable);
  const newest = foes.reduce((most, { taunt }) => Math.max(most, taunt), 0);
  return newest > 0 ? foes.filter(({ taunt }) => taunt === newest) : foes;
}

/** The targets for an aim, the default one first. `foes` are those that can be attacked. */
export function targetsFor(
  battle: Battle,
  actor: Combatant,
  aim: Aim,
  foes: readonly Combatant[],
): readonly Combatant[] {
  if (aim !== "ally") return aim === "enemy" ? foes : [actor];
  const health = (ally: Combatant): number => battle.hpOf(ally) / ally.hpMax;
  const allies = battle.alliesOf(actor).filter((ally) => battle.isStanding(ally));
  return allies.sort((a, b) => health(a) - health(b));
}

/** Whether a move has a use left, and is not cooling down. */
export function isReady({ member: { moveState } }: Combatant, move: CompiledMove): boolean {
  const state = moveState && move.name !== undefined && own(moveState, move.name);
  return !state || (state.wait === 0 && state.used < move.uses);
}

export function holds(battle: Battle, actor: Combatant, { move, target }: AimedMove): boolean {
  return move.when?.evaluate(scopeOf(battle, actor, target)) !== 0;
}

/** Each allowed move, on the first of its targets for which its `when` holds. */
export function allowedMoves(
  battle: Battle,
  actor: Combatant,
  foes: readonly Combatant[],
): AimedMove[] {
  const allowed: AimedMove[] = [];
  for (const move of movesOf(battle.setup, actor)) {
    if (!isReady(actor, move)) continue;
    for (const target of targetsFor(battle, actor, move.aim, foes)) {
      const aimed: AimedMove = { kind: "move", move, target };
      if (!holds(battle, actor, aimed)) continue;
      allowed.push(aimed);
      break;
    }
  }
  return allowed;
}

/** Draws among allowed moves by weight. A single one takes no draw. */
export function drawMove(
  battle: Battle,
  actor: Combatant,
  allowed: readonly AimedMove[],
  chance: Chance,
): AimedMove | undefined {
  const weightOf = ({ move, target }: AimedMove): number =>
    move.weight?.evaluate(scopeOf(battle, actor, target)) ?? 1;
  const [first] = allowed;
  if (!first || (allowed.length === 1 && weightOf(first) > 0)) return first;
  const outcomes = weighted(allowed.map((aimed) => [aimed, weightOf(aimed)] as const));
  if (outcomes.total > 0) return chance.pick(outcomes);
  const message = "The fight can reach a turn in which every allowed move weighs 0 or less.";
  return fail("invalid_weights", first.move.path.slice(0, -1), message);
}
