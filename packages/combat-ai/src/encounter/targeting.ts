import { checkOptions, fail } from "@oddsmith/validation";
import type { Combatant } from "../battle/combatant.js";
import { formulaAt } from "../battle/formulas.js";
import type { EnemyTurn, StepOptions } from "../battle/rules.js";
import { sinceVersion2 } from "../battle/setup.js";
import { openBattle } from "../battle/snapshot.js";
import { compileProfile, mapValues, type Picking, profileOf } from "../battle/targeting.js";
import type { Encounter, Player } from "../battle/types.js";
import { monsterTargeting } from "../monsters/target.js";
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
  const { enemies } = openChecked(encounter, { rules }).roster;
  const differ = encounter.enemies.some(({ profile }) => sinceVersion2(encounter, profile));
  if (id === undefined && differ && enemies.length > 1) {
    fail(
      "missing_field",
      ["enemy"],
      "The enemies have profiles of their own. Name the one to ask.",
    );
  }
  const ids = enemies.map((each) => each.id);
  const enemy = enemies[id === undefined ? 0 : findTarget(ids, id, ["enemy"])] as Combatant;

  const placed = profileOf(encounter, enemy);
  const { weight, terms } = compileProfile(placed, (site) => formulaAt(encounter, site));
  return {
    ...monsterTargeting,
    ...rules?.targeting,
    weight: weight && overPlayers(weight),
    terms: { ...mapValues(terms, overPlayers), ...rules?.targeting?.terms },
    profile: placed.profile,
  };
}

/** Lets a formula read the player and the enemy that it is asked about, whatever has changed. */
function overPlayers(read: Reader<Combatant, Picking, number>): Reader<Player, EnemyTurn, number> {
  return (player, context) => {
    if (!context?.encounter) fail("missing_field", ["context"], "Expected { enemy, encounter }.");
    const duel = { ...context.encounter, players: [player], enemies: [context.enemy] };
    const battle = openBattle({ ...duel, order: undefined, acted: [] }, {});
    return read(battle.at(0), { battle, actor: battle.at(1) });
  };
}
