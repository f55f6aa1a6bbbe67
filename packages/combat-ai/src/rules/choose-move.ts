import { type Chance, weighted } from "@oddsmith/chance";
import { fail } from "@oddsmith/validation";
import type { Aim } from "../format/move.js";
import { indexForRoll } from "../targeting/weights.js";
import type { Battle } from "./battle.js";
import { type Combatant, FALLEN, NO_SLOT } from "./combatant.js";
import { type AimedMove, aimedAt, type CompiledMove, type Cost } from "./compile-moves.js";
import { amountOf } from "./effects.js";
import { scopeOf } from "./formulas.js";

/** Only the foes with the highest of these can be aimed at. One that is down or hides has -1. */
function tauntOf(battle: Battle, foe: Combatant): number {
  return foe.isStanding(battle) && !foe.isHidden(battle) ? foe.tauntIn(battle) : -1;
}

/** The first foe that a fighter can aim at. */
export function firstOpenFoe(battle: Battle, actor: Combatant): Combatant | undefined {
  let first: Combatant | undefined;
  let strongest = -1;
  for (const foe of battle.foesOf(actor)) {
    const taunt = tauntOf(battle, foe);
    if (taunt <= strongest) continue;
    first = foe;
    strongest = taunt;
  }
  return first;
}

/** Every foe that a fighter can aim at. */
export function openFoes(battle: Battle, actor: Combatant): Combatant[] {
  let open: Combatant[] = [];
  let strongest = 0;
  for (const foe of battle.foesOf(actor)) {
    const taunt = tauntOf(battle, foe);
    if (taunt > strongest) open = [];
    if (taunt >= strongest) open.push(foe);
    strongest = Math.max(strongest, taunt);
  }
  return open;
}

/** One of some targets, each as likely. It takes a draw even if there is only one. */
export function anyOf(targets: readonly Combatant[], chance: Chance): Combatant | undefined {
  if (targets.length === 0) return undefined;
  return chance.draw(
    (rng) => targets[Math.floor(rng() * targets.length)],
    () => weighted(targets.map((target) => [target, 1])),
  );
}

/** The targets for an aim, the default one first. `foes` are those that can be attacked. */
export function targetsFor(
  battle: Battle,
  actor: Combatant,
  aim: Aim,
  foes: readonly Combatant[],
): readonly Combatant[] {
  if (aim === "enemy" || aim === "self") return aim === "enemy" ? foes : [actor];
  const allies = battle.alliesOf(actor);
  if (aim === "fallen") return allies.filter((ally) => battle.get(ally.presence) === FALLEN);
  const health = (ally: Combatant): number => battle.get(ally.hp) / ally.hpMax;
  // An insertion sort, which for a few allies is several times quicker than the built-in one.
  const sorted: Combatant[] = [];
  for (const ally of allies) {
    if (!ally.isStanding(battle)) continue;
    let place = sorted.length;
    for (; place > 0 && health(sorted[place - 1] as Combatant) > health(ally); place--)
      sorted[place] = sorted[place - 1] as Combatant;
    sorted[place] = ally;
  }
  return sorted;
}

export function hasUseLeft(battle: Battle, { used, uses }: CompiledMove): boolean {
  return used === NO_SLOT || battle.get(used) < uses;
}

export function isCoolingDown(battle: Battle, { wait }: CompiledMove): boolean {
  return wait !== NO_SLOT && battle.get(wait) > 0;
}

/** The first of a move's costs that its user cannot pay. */
export function unpaidCost(
  battle: Battle,
  actor: Combatant,
  { costs }: CompiledMove,
): Cost | undefined {
  for (const cost of costs) {
    if (battle.get(cost.slot) < amountOf(cost.amount, scopeOf(battle, actor, actor))) return cost;
  }
  return undefined;
}

export function isReady(battle: Battle, actor: Combatant, move: CompiledMove): boolean {
  return (
    hasUseLeft(battle, move) && !isCoolingDown(battle, move) && !unpaidCost(battle, actor, move)
  );
}

export function holds(
  battle: Battle,
  actor: Combatant,
  move: CompiledMove,
  target: Combatant,
): boolean {
  return move.when === undefined || move.when.evaluate(scopeOf(battle, actor, target)) !== 0;
}

/** A move on the first of its targets for which its `when` holds, if it is allowed at all. */
export function allowedMove(
  battle: Battle,
  actor: Combatant,
  move: CompiledMove,
  foe: Combatant | undefined,
): AimedMove | undefined {
  if (!isReady(battle, actor, move)) return undefined;
  if (move.aim === "enemy")
    return foe && holds(battle, actor, move, foe) ? aimedAt(move, foe) : undefined;
  for (const target of targetsFor(battle, actor, move.aim, [])) {
    if (holds(battle, actor, move, target)) return aimedAt(move, target);
  }
  return undefined;
}

export function firstAllowedMove(
  battle: Battle,
  actor: Combatant,
  foe: Combatant | undefined,
): AimedMove | undefined {
  for (const move of battle.movesOf(actor)) {
    const aimed = allowedMove(battle, actor, move, foe);
    if (aimed) return aimed;
  }
  return undefined;
}

/** Draws among the allowed moves by weight. A single one takes no draw. */
export function drawMove(
  battle: Battle,
  actor: Combatant,
  foe: Combatant | undefined,
  chance: Chance,
): AimedMove | undefined {
  const moves = battle.movesOf(actor);
  if (moves.length === 1 && !moves[0]?.weight) return firstAllowedMove(battle, actor, foe);
  const allowed: AimedMove[] = [];
  const weights: number[] = [];
  let hasWeight = false;
  for (const move of moves) {
    const aimed = allowedMove(battle, actor, move, foe);
    if (!aimed) continue;
    const weight = move.weight ? move.weight.evaluate(scopeOf(battle, actor, aimed.target)) : 1;
    allowed.push(aimed);
    weights.push(weight);
    hasWeight ||= weight > 0;
  }
  const first = allowed[0];
  if (first && !hasWeight) {
    const message = "The fight can reach a turn in which every allowed move weighs 0 or less.";
    fail("invalid_weights", first.move.path.slice(0, -1), message);
  }
  if (allowed.length <= 1) return first;
  return allowed[
    chance.draw(
      (rng) => indexForRoll(weights, rng()),
      () => weighted(weights.entries()),
    )
  ];
}
