import { describeValue, fail, isRecord, own, type Path } from "@oddsmith/validation";
import { refuseName, reject } from "../guards.js";
import type { Battle } from "./battle.js";
import { abilityOf, type Choice, defaultMoves, WAIT } from "./choices.js";
import { allowedMoves, holds, isReady, openFoes, targetsFor } from "./choose-move.js";
import type { Combatant } from "./combatant.js";
import { movesOf } from "./compile-moves.js";
import type { Action } from "./steps.js";
import type { Player } from "./types.js";
import type { AimedMove } from "./use-move.js";

const FIELDS: Readonly<Record<Action["kind"], readonly string[]>> = {
  attack: ["kind", "playerId", "target"],
  move: ["kind", "playerId", "name", "target"],
  skill: ["kind", "playerId", "name", "target"],
  item: ["kind", "playerId", "name", "target"],
  flee: ["kind", "playerId"],
  wait: ["kind", "playerId"],
};

/** Checks the shape of an action, without a schema, since every step does it. */
export function checkedAction(action: Action, path: Path): Action {
  const given: unknown = action;
  if (!isRecord(given)) return reject(path, "an action", given);
  const { kind } = given;
  if (typeof kind !== "string") return reject([...path, "kind"], "text", kind);
  const fields = own<readonly string[]>(FIELDS, kind);
  if (!fields) refuseName("unknown_value", [...path, "kind"], "kind", kind, Object.keys(FIELDS));
  for (const key in given) {
    if (!fields.includes(key)) refuseName("unknown_field", [...path, key], "field", key, fields);
  }
  for (const key of fields) {
    const isLeftOut = key === "target" && given[key] === undefined;
    if (typeof given[key] !== "string" && !isLeftOut) reject([...path, key], "text", given[key]);
  }
  return action;
}

/** What a player's action comes to, or an error that says why it is not allowed. */
export function choiceOf(battle: Battle, player: Combatant, action: Action): Choice {
  switch (action.kind) {
    case "flee":
    case "wait":
      return { kind: action.kind };
    case "attack":
      return attackChoice(battle, player, action.target);
    case "move":
      return moveChoice(battle, player, action.name, action.target);
    default: {
      const { kind, name } = action;
      const ability = abilityOf(battle, kind, name, ["name"]);
      if (!own((player.member as Player)[`${kind}s`] ?? {}, name)) refuseUsedUp(player, name);
      const targets = targetsFor(battle, player, ability.aim, openFoes(battle, player));
      const id = action.target ?? (ability.aim === "enemy" ? undefined : player.id);
      return { kind, name, ability, target: aimAt(targets, id) };
    }
  }
}

function attackChoice(battle: Battle, player: Combatant, id: string | undefined): Choice {
  const foes = openFoes(battle, player);
  const moves =
    id === undefined
      ? defaultMoves(battle, player)
      : allowedMoves(battle, player, [aimAt(foes, id)]);
  const isStuck = moves.length === 0 && foes.length === 0;
  return isStuck ? refuseTarget(foes, id) : (moves[0] ?? WAIT);
}

function moveChoice(battle: Battle, player: Combatant, name: string, id?: string): AimedMove {
  const moves = movesOf(battle.setup, player);
  const move = moves.find((each) => each.name === name);
  if (!move) {
    const known = moves.flatMap((each) => each.name ?? []);
    refuseName("unknown_ability", ["name"], "move", name, known);
  }
  if (!isReady(player, move)) {
    if ((own(player.member.moveState ?? {}, name)?.used ?? 0) >= move.uses) {
      refuseUsedUp(player, name);
    }
    fail("not_allowed", ["name"], `${describeValue(name)} is cooling down.`);
  }
  const legal = targetsFor(battle, player, move.aim, openFoes(battle, player));
  const targets = id === undefined && legal.length > 0 ? legal : [aimAt(legal, id)];
  const aimed = targets
    .map((target): AimedMove => ({ kind: "move", move, target }))
    .find((each) => holds(battle, player, each));
  if (aimed) return aimed;
  const condition = describeValue(move.when?.text);
  return fail("not_allowed", ["name"], `${describeValue(name)} needs ${condition}.`);
}

function aimAt(targets: readonly Combatant[], id: string | undefined): Combatant {
  const target = id === undefined ? targets[0] : targets.find((each) => each.id === id);
  return target ?? refuseTarget(targets, id);
}

function refuseTarget(targets: readonly Combatant[], id: string | undefined): never {
  const ids = targets.map((target) => target.id).join(", ");
  const message = ids
    ? `Cannot aim this at ${describeValue(id)}. Use one of: ${ids}.`
    : 'Every enemy that stands is untargetable. The player can "wait".';
  return fail("invalid_target", ["target"], message);
}

function refuseUsedUp({ id }: Combatant, name: string): never {
  return fail("none_left", ["name"], `${describeValue(id)} has no ${describeValue(name)} left.`);
}
