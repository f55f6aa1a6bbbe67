import type { Combatant } from "../battle/combatant.js";
import { sinceVersion2 } from "../battle/setup.js";
import type { Encounter } from "../battle/types.js";
import { writingsOf } from "../battle/written-formulas.js";
import { findForeign } from "../monsters/foreign-fields.js";
import { openChecked } from "./open.js";
import { saveSchema } from "./schema.js";

/** Nothing changes these but damage and healing. */
const FIXED_STATS = ["hp", "hpMax"];

const BUILT_IN_BUFFS = ["atk", "def", "taunt", "untargetable"];

function buffTypesOf(encounter: Encounter, { member }: Combatant): string[] {
  const moves = Object.values(sinceVersion2(encounter, member.moves) ?? {});
  const buffs = [...(member.monster.buffs ?? []), ...moves.flatMap((move) => move.buffs ?? [])];
  return buffs.map(({ type }) => type);
}

/**
 * What a battle holds that neither the built-in rules nor its formulas read, such as
 * `enemies.line` or `buffs.poison`. It is the game's own, or a mistake.
 */
export function ignoredFields(encounter: Encounter): string[] {
  const battle = openChecked(encounter, {});
  const reads = writingsOf(battle).formulas.flatMap(({ formula }) => formula.reads);
  const stats = reads.flatMap((name) => name.split(".").slice(1));
  const boosted = stats.filter((stat) => !FIXED_STATS.includes(stat));

  const fields = findForeign(saveSchema(encounter.version), encounter, [])
    .map(({ path, key }) => ({
      key,
      name: path.filter((step) => typeof step === "string").join("."),
    }))
    .filter(({ key, name }) => !(stats.includes(key) && name.endsWith(`.monster.${key}`)))
    .filter(({ key, name }) => !(boosted.includes(key) && name.endsWith(`.heldItem.stats.${key}`)));
  const known = [...BUILT_IN_BUFFS, ...boosted.map((stat) => stat.toLowerCase())];
  const buffs = battle.roster.all
    .flatMap((combatant) => buffTypesOf(encounter, combatant))
    .filter((type) => !known.includes(type.toLowerCase()));
  return [...new Set([...fields.map(({ name }) => name), ...buffs.map((type) => `buffs.${type}`)])];
}
