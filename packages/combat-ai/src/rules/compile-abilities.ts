import { own } from "@oddsmith/validation";
import type { Ability, EncounterRules } from "../format/code-rules.js";
import type { Player } from "../format/encounter.js";
import type { Combatant, Ruleset } from "./combatant.js";
import type { Tallies, Tally } from "./tallies.js";

/** A skill or an item that a player holds. */
export interface HeldAbility {
  readonly kind: "skill" | "item";
  readonly name: string;
  /** Undefined where the game's rules lack it. */
  readonly rule: Ability | undefined;
  /** The slot of the uses that are left. */
  readonly left: number;
  readonly tally: Tally;
  /** By the index of a target. */
  readonly aimed: AimedAbility[];
}

/** A skill or an item, with its target. */
export interface AimedAbility {
  readonly kind: "ability";
  readonly ability: HeldAbility;
  readonly target: Combatant;
}

export function abilityAimedAt(ability: HeldAbility, target: Combatant): AimedAbility {
  ability.aimed[target.index] ??= { kind: "ability", ability, target };
  return ability.aimed[target.index] as AimedAbility;
}

export function compileAbilities(
  player: Combatant,
  rules: EncounterRules,
  { layout }: Ruleset,
  tallies: Tallies,
): HeldAbility[] {
  return (["skill", "item"] as const).flatMap((kind) =>
    Object.entries((player.member as Player)[`${kind}s`] ?? {}).map(([name, left]) => ({
      kind,
      name,
      rule: own(rules[`${kind}s`] ?? {}, name),
      left: layout.declare(left),
      tally: tallies.of(player.id, name),
      aimed: [],
    })),
  );
}
