import { describeValue, fail, OddsmithError, own, unknownName } from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import { findTarget } from "../targeting/find.js";
import { isStanding, waitingPlayers } from "./progress.js";
import { type Ability, defaultFleeChance, type StepOptions } from "./rules.js";
import { actionSchema, effectsSchema } from "./schema.js";
import { Turn } from "./turn.js";
import type { Action, Encounter, EncounterStep, Player } from "./types.js";

/** Plays one player's action. Each player standing may act once in a round, in any order. */
export function performAction(
  encounter: Encounter,
  action: Action,
  options: StepOptions = {},
): EncounterStep {
  const turn = new Turn(encounter, options);
  const { playerId } = validate(actionSchema(), action);
  const player = readyPlayer(encounter, playerId);
  if (action.kind === "attack") turn.attack(playerId, aim(encounter, action, "enemy"));
  else if (action.kind === "flee") flee(turn, playerId);
  else useAbility(turn, player, action);
  turn.update({ acted: [...encounter.acted, playerId] });
  return turn.finish();
}

function readyPlayer(encounter: Encounter, id: string): Player {
  const ids = encounter.players.map(({ playerId }) => playerId);
  const player = encounter.players[findTarget(ids, id, ["playerId"])] as Player;
  if (waitingPlayers(encounter).includes(player)) return player;
  const cause = isStanding(player) ? "has acted in this round" : "is out of the fight";
  return fail("cannot_act", ["playerId"], `${describeValue(id)} ${cause}.`);
}

/** The id of the action's target, which must be standing and on the side that `side` says. */
function aim(
  { players, enemies }: Encounter,
  { playerId, target }: { playerId: string; target?: string },
  side: Ability["aim"],
): string {
  const allies = players.filter(isStanding).map((player) => player.playerId);
  const foes = enemies.filter(isStanding).map(({ id }) => id);
  const allowed = { enemy: foes, ally: allies, self: [playerId] }[side];
  const chosen = target ?? (side === "enemy" ? foes[0] : playerId);
  if (chosen !== undefined && allowed.includes(chosen)) return chosen;
  const message = `Cannot aim this at ${describeValue(chosen)}. Use one of: ${allowed.join(", ")}.`;
  return fail("invalid_target", ["target"], message);
}

function flee(turn: Turn, actor: string): void {
  const { fleeChance = defaultFleeChance } = turn.rules;
  const escaped = turn.roll("fleeChance", fleeChance(turn.fighter(actor), turn.encounter));
  if (escaped) turn.updatePlayer(actor, { hasFled: true });
  turn.events.push({ kind: "flee_tried", actor, escaped });
}

function useAbility(turn: Turn, player: Player, action: Extract<Action, { name: string }>): void {
  const { kind, name, playerId: actor } = action;
  const shelf = `${kind}s` as const;
  const abilities = turn.rules[shelf] ?? {};
  const ability = own(abilities, name);
  if (!ability) {
    const known = Object.keys(abilities);
    throw new OddsmithError([unknownName("unknown_ability", ["name"], kind, name, known)]);
  }
  const left = own(player[shelf] ?? {}, name) ?? 0;
  if (left === 0) {
    fail("none_left", ["name"], `${describeValue(actor)} has no ${describeValue(name)} left.`);
  }

  const target = aim(turn.encounter, action, ability.aim);
  const effects = ability.effects(turn.exchange(actor, target), turn.rng);
  validate(effectsSchema(), effects, ["rules", shelf, name, "effects"]);
  turn.updatePlayer(actor, { [shelf]: { ...player[shelf], [name]: left - 1 } });
  turn.events.push({ kind: `${kind}_used`, actor, target, name });
  for (const effect of effects) turn.apply(effect);
}
