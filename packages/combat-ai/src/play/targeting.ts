import { checkOptions, fail } from "@oddsmith/validation";
import type { EnemyTurn, StepOptions } from "../format/code-rules.js";
import type { Encounter, Player } from "../format/encounter.js";
import { monsterTargeting } from "../monsters/target.js";
import type { Battle } from "../rules/battle.js";
import { type Combatant, DEF } from "../rules/combatant.js";
import type { CompiledProfile } from "../rules/compile-profile.js";
import { type BattleFormula, scopeOf } from "../rules/formulas.js";
import { openBattle } from "../rules/snapshot.js";
import { findTarget } from "../targeting/find.js";
import type { Reader, Targeting } from "../targeting/types.js";
import { openChecked } from "./open.js";

/** The options of `encounterTargeting`. */
export interface TargetingOptions extends StepOptions {
  /** The id of the enemy that picks. It is needed once any enemy has a `profile` of its own. */
  readonly enemy?: string;
}

/** The targeting that an enemy uses, for asking `explainOdds` about its next attack. */
export function encounterTargeting(
  encounter: Encounter,
  options: TargetingOptions = {},
): Targeting<Player, EnemyTurn> {
  checkOptions(options, ["rules", "enemy"]);
  const { rules, enemy: id } = options;
  const { setup, wave } = openChecked(encounter, { rules });
  const { base } = setup;
  if (id === undefined && base.enemies.length > 1 && base.enemies.some(({ profile }) => profile)) {
    fail(
      "missing_field",
      ["enemy"],
      "The enemies have profiles of their own. Name the one to ask.",
    );
  }
  const ids = base.enemies.map((each) => each.id);
  const place = id === undefined ? 0 : findTarget(ids, id, ["enemy"]);
  const { index, member } = wave.enemies[place] as Combatant;
  const { profile, weight, terms } = setup.profiles[index] as CompiledProfile;
  const written = base.enemies[place]?.profile;

  /** A battle of the player and the enemy that a reader is asked about, whatever has changed in them. */
  const duelOf = (player: Player, turn: EnemyTurn | undefined): Battle => {
    const { encounter: now = base, enemy = member as EnemyTurn["enemy"] } = turn ?? {};
    const enemies = [{ ...enemy, profile: written }];
    return openBattle({ ...now, players: [player], enemies, order: undefined, acted: [] });
  };
  const reading =
    (
      formulaOf: (compiled: CompiledProfile) => BattleFormula | undefined,
    ): Reader<Player, EnemyTurn, number> =>
    (player, turn) => {
      if (!turn?.encounter) fail("missing_field", ["context"], "Expected { enemy, encounter }.");
      const duel = duelOf(player, turn);
      const [target, actor] = duel.setup.fighters as [Combatant, Combatant];
      const formula = formulaOf(
        duel.setup.profiles[actor.index] as CompiledProfile,
      ) as BattleFormula;
      return formula.evaluate(scopeOf(duel, actor, target));
    };
  const scaledDef: Reader<Player, EnemyTurn, number> = (player, turn) => {
    const duel = duelOf(player, turn);
    return (duel.setup.players[0] as Combatant).statIn(duel, DEF);
  };
  const ownTerms = terms.map(([name], at) => [
    name,
    reading((compiled) => compiled.terms[at]?.[1]),
  ]);
  return {
    ...monsterTargeting,
    ...(base.statuses && { def: scaledDef }),
    ...rules?.targeting,
    weight: weight && reading((compiled) => compiled.weight),
    terms: { ...Object.fromEntries(ownTerms), ...rules?.targeting?.terms },
    profile,
  };
}
