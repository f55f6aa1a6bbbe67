// What a player does through the game's own code: skills, items and fleeing.
import type { Chance } from "@oddsmith/chance";
import { validate } from "@oddsmith/validation/schema";
import { EFFECTS } from "../format/step-schemas.js";
import { findTarget } from "../targeting/find.js";
import type { Battle } from "./battle.js";
import { ruleOf } from "./check-action.js";
import { type Combatant, FLED } from "./combatant.js";
import type { AimedAbility } from "./compile-abilities.js";
import { addBuff, heal, leaveFight } from "./effects.js";
import { exchangeOf, fleeChanceOf, ruleChanceOf } from "./rule-calls.js";
import { strikeFor } from "./statuses.js";

export function flee(battle: Battle, player: Combatant, chance: Chance): void {
  const escaped = chance.flip(fleeChanceOf(battle, player));
  if (escaped) leaveFight(battle, player, FLED);
  battle.events?.push({ kind: "flee_tried", actor: player.id, escaped });
}

export function useAbility(
  battle: Battle,
  player: Combatant,
  aimed: AimedAbility,
  chance: Chance,
): void {
  const { ability, target } = aimed;
  const { kind, name, tally } = ability;
  const rule = ruleOf(battle, kind, name, ["rules", `${kind}s`]);
  const effects = rule.effects(exchangeOf(battle, player, target), ruleChanceOf(chance));
  validate(EFFECTS, effects, ["rules", `${kind}s`, name, "effects"]);
  battle.add(ability.left, -1);
  battle.add(tally.uses, 1);
  battle.events?.push({ kind: `${kind}_used`, actor: player.id, target: target.id, name });

  const { fighters } = battle.wave;
  const ids = fighters.map(({ id }) => id);
  for (const effect of effects) {
    const affected = fighters[findTarget(ids, effect.target, ["target"])] as Combatant;
    if (effect.kind === "buff")
      addBuff(battle, affected, effect.buff, (buffs) => buffs.appended(effect.buff));
    else if (effect.kind === "heal") heal(battle, affected, effect.amount, tally);
    else strikeFor(battle, affected, effect.amount, affected.isPlayer ? undefined : tally, chance);
  }
}
