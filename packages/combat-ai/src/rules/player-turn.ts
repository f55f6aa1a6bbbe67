import type { Chance } from "@oddsmith/chance";
import { validate } from "@oddsmith/validation/schema";
import type { Ability } from "../format/code-rules.js";
import { EFFECTS } from "../format/step-schemas.js";
import { findTarget } from "../targeting/find.js";
import type { Battle } from "./battle.js";
import type { Choice } from "./choices.js";
import { type Combatant, FLED } from "./combatant.js";
import type { AimedAbility } from "./compile-abilities.js";
import { addBuff, heal, leaveFight, strikeFor } from "./effects.js";
import { beginAction, losesTurn, settle } from "./rounds.js";
import { exchangeOf, fleeChanceOf, ruleChanceOf } from "./rule-calls.js";
import { useMove } from "./use-move.js";

/** Plays a player's turn. */
export function act(battle: Battle, player: Combatant, choice: Choice, chance: Chance): void {
  beginAction(battle);
  if (!losesTurn(battle, player, chance)) perform(battle, player, choice, chance);
  battle.endTurn(player);
  settle(battle, chance);
}

function perform(battle: Battle, player: Combatant, choice: Choice, chance: Chance): void {
  if (choice.kind === "move") useMove(battle, player, choice, chance);
  else if (choice.kind === "wait") battle.events?.push({ kind: "waited", actor: player.id });
  else if (choice.kind === "flee") flee(battle, player, chance);
  else useAbility(battle, player, choice, chance);
}

function flee(battle: Battle, player: Combatant, chance: Chance): void {
  const escaped = chance.flip(fleeChanceOf(battle, player));
  if (escaped) leaveFight(battle, player, FLED);
  battle.events?.push({ kind: "flee_tried", actor: player.id, escaped });
}

function useAbility(battle: Battle, player: Combatant, aimed: AimedAbility, chance: Chance): void {
  const { ability, target } = aimed;
  const { kind, name, tally } = ability;
  const effects = (ability.rule as Ability).effects(
    exchangeOf(battle, player, target),
    ruleChanceOf(chance),
  );
  validate(EFFECTS, effects, ["rules", `${kind}s`, name, "effects"]);
  battle.add(ability.left, -1);
  battle.add(tally.uses, 1);
  battle.events?.push({ kind: `${kind}_used`, actor: player.id, target: target.id, name });

  const { fighters } = battle.wave;
  const ids = fighters.map(({ id }) => id);
  for (const effect of effects) {
    const affected = fighters[findTarget(ids, effect.target, ["target"])] as Combatant;
    if (effect.kind === "buff") addBuff(battle, affected, effect.buff, "appended");
    else if (effect.kind === "heal") heal(battle, affected, effect.amount, tally);
    else strikeFor(battle, affected, effect.amount, tally, chance);
  }
}
