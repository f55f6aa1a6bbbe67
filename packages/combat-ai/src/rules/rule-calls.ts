// Asks a game's own rules, or answers with the default, and checks what comes back.
import type { Chance } from "@oddsmith/chance";
import { round } from "@oddsmith/formula";
import type { Exchange, Fighter, RuleChance } from "../format/code-rules.js";
import { checkedChance, isAmount, reject } from "../guards.js";
import type { Battle } from "./battle.js";
import { ATK, type Combatant, DEF } from "./combatant.js";
import { viewOf } from "./snapshot.js";

function fighterOf(battle: Battle, combatant: Combatant): Fighter {
  const { id, hpMax } = combatant;
  return {
    id,
    atk: combatant.statIn(battle, ATK),
    def: combatant.statIn(battle, DEF),
    hp: battle.get(combatant.hp),
    hpMax,
  };
}

export function exchangeOf(battle: Battle, actor: Combatant, target: Combatant): Exchange {
  const view = viewOf(battle);
  return {
    actor: fighterOf(battle, actor),
    target: fighterOf(battle, target),
    get encounter() {
      return view();
    },
  };
}

export function ruleChanceOf(chance: Chance): RuleChance {
  const forRule = (): number => chance.draw((rng) => rng());
  forRule.flip = chance.flip.bind(chance);
  forRule.pick = chance.pick.bind(chance);
  forRule.roll = chance.roll.bind(chance);
  forRule.draw = chance.draw.bind(chance);
  forRule.spend = chance.spend.bind(chance);
  return forRule;
}

export function hitChanceOf(battle: Battle, actor: Combatant, target: Combatant): number {
  const { hitChance } = battle.setup.rules;
  if (!hitChance) return 0.9;
  return checkedChance(hitChance(exchangeOf(battle, actor, target)), ["rules", "hitChance"]);
}

export function damageOf(
  battle: Battle,
  actor: Combatant,
  target: Combatant,
  chance: Chance,
): number {
  const { damage } = battle.setup.rules;
  if (!damage)
    return Math.max(1, round(actor.statIn(battle, ATK) - target.statIn(battle, DEF) / 2));
  const amount = damage(exchangeOf(battle, actor, target), ruleChanceOf(chance));
  return isAmount(amount) ? amount : reject(["rules", "damage"], "a number of 0 or more", amount);
}

export function fleeChanceOf(battle: Battle, player: Combatant): number {
  const { rules, base } = battle.setup;
  const { fleeChance } = rules;
  if (!fleeChance) return base.kind === "boss" ? 0 : 0.5;
  const chance = fleeChance(fighterOf(battle, player), viewOf(battle)());
  return checkedChance(chance, ["rules", "fleeChance"]);
}
