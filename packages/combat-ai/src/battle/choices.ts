// What a player can do.
import { own, type Path } from "@oddsmith/validation";
import { refuseName } from "../guards.js";
import type { Battle } from "./battle.js";
import { allowedMoves, holds, isReady, openFoes, targetsFor } from "./choose-move.js";
import type { Combatant } from "./combatant.js";
import { movesOf } from "./compile-moves.js";
import type { Ability } from "./rules.js";
import type { Action } from "./steps.js";
import type { Player } from "./types.js";
import type { AimedMove } from "./use-move.js";

/** A skill or an item, with its target. */
export interface AimedAbility {
  readonly kind: "skill" | "item";
  readonly name: string;
  readonly ability: Ability;
  readonly target: Combatant;
}

/** An action that is known to be allowed. */
export type Choice =
  AimedMove | AimedAbility | { readonly kind: "flee" } | { readonly kind: "wait" };

export const WAIT: Choice = { kind: "wait" };

/** Each allowed move on its default target, which among enemies is the first. */
export function defaultMoves(battle: Battle, player: Combatant): AimedMove[] {
  return allowedMoves(battle, player, openFoes(battle, player).slice(0, 1));
}

/** The rule of a skill or an item. `path` is where its name was given. */
export function abilityOf(
  { setup }: Battle,
  kind: AimedAbility["kind"],
  name: string,
  path: Path,
): Ability {
  const abilities = setup.rules[`${kind}s`] ?? {};
  const ability = own(abilities, name);
  if (ability) return ability;
  return refuseName("unknown_ability", path, kind, name, Object.keys(abilities));
}

/** Every move, skill and item on every target. A player who has no move to make may wait. */
export function choicesOf(battle: Battle, player: Combatant): Choice[] {
  const foes = openFoes(battle, player);
  const choices: Choice[] = [];
  for (const move of movesOf(battle.setup, player)) {
    if (!isReady(player, move)) continue;
    const aimed = targetsFor(battle, player, move.aim, foes)
      .map((target): AimedMove => ({ kind: "move", move, target }))
      .filter((each) => holds(battle, player, each));
    choices.push(...(move.all ? aimed.slice(0, 1) : aimed));
  }
  if (choices.length === 0) choices.push(WAIT);
  for (const kind of ["skill", "item"] as const) {
    for (const [name, left] of Object.entries((player.member as Player)[`${kind}s`] ?? {})) {
      const ability = own(battle.setup.rules[`${kind}s`] ?? {}, name);
      if (left === 0 || !ability) continue;
      const targets = targetsFor(battle, player, ability.aim, foes);
      choices.push(...targets.map((target) => ({ kind, name, ability, target })));
    }
  }
  return choices;
}

/** A choice as `performAction` takes it. */
export function actionOf({ id: playerId }: Combatant, choice: Choice): Action {
  if (choice.kind === "flee" || choice.kind === "wait") return { kind: choice.kind, playerId };
  const { kind, target } = choice;
  const { name } = choice.kind === "move" ? choice.move : choice;
  if (name === undefined) return { kind: "attack", playerId, target: target.id };
  return { kind, playerId, name, target: target.id };
}
