import type { Chance } from "@oddsmith/chance";
import { own } from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import { findTarget } from "../targeting/find.js";
import type { Battle } from "./battle.js";
import type { AimedAbility, Choice } from "./choices.js";
import type { Combatant } from "./combatant.js";
import { addBuff, heal, hurt } from "./effects.js";
import { settle } from "./rounds.js";
import { exchangeOf, fleeChanceOf, ruleChanceOf } from "./rule-calls.js";
import { EFFECTS } from "./step-schemas.js";
import type { Player } from "./types.js";
import { useMove } from "./use-move.js";

/** Plays a player's turn. */
export function act(battle: Battle, player: Combatant, choice: Choice, chance: Chance): void {
  if (choice.kind === "move") useMove(battle, player, choice, chance);
  else if (choice.kind === "wait") battle.events?.push({ kind: "waited", actor: player.id });
  else if (choice.kind === "flee") flee(battle, player, chance);
  else useAbility(battle, player, choice, chance);
  battle.endTurn(player);
  settle(battle);
}

function flee(battle: Battle, player: Combatant, chance: Chance): void {
  const escaped = chance.flip(fleeChanceOf(battle, player));
  if (escaped) battle.update(player, { hasFled: true });
  battle.events?.push({ kind: "flee_tried", actor: player.id, escaped });
}

function useAbility(battle: Battle, player: Combatant, aimed: AimedAbility, chance: Chance): void {
  const { kind, name, ability, target } = aimed;
  const shelf = `${kind}s` as const;
  const effects = ability.effects(exchangeOf(battle, player, target), ruleChanceOf(chance));
  validate(EFFECTS, effects, ["rules", shelf, name, "effects"]);
  const amounts = (player.member as Player)[shelf] ?? {};
  battle.update(player, { [shelf]: { ...amounts, [name]: (own(amounts, name) ?? 0) - 1 } });
  battle.events?.push({ kind: `${kind}_used`, actor: player.id, target: target.id, name });

  const ids = battle.roster.all.map(({ id }) => id);
  for (const effect of effects) {
    const affected = battle.at(findTarget(ids, effect.target, ["target"]));
    if (effect.kind === "buff") addBuff(battle, affected, effect.buff);
    else if (effect.kind === "heal") heal(battle, affected, effect.amount);
    else hurt(battle, affected, effect.amount);
  }
}
