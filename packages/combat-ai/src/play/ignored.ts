import type { Encounter } from "../format/encounter.js";
import { saveSchema } from "../format/schema.js";
import { findForeign } from "../monsters/foreign-fields.js";
import { openChecked } from "./open.js";

/** Nothing changes these but damage and healing. */
const FIXED_STATS = ["hp", "hpMax"];

const BUILT_IN_BUFFS = ["atk", "def", "taunt", "untargetable"];

/**
 * What a battle holds that neither the built-in rules nor its formulas read, such as
 * `enemies.line` or `buffs.poison`. It is the game's own, or a mistake.
 */
export function ignoredFields(encounter: Encounter): string[] {
  const { base, formulas, ruleset, fighters, moves } = openChecked(encounter, {}).setup;
  const reads = formulas.all.flatMap((formula) => formula.compiled().reads);
  const read = reads.flatMap((name) => name.split(".").slice(1));
  const stats = [...read, ...[...ruleset.resources].flatMap((name) => [name, `${name}Max`])];
  const boosted = read.filter((stat) => !FIXED_STATS.includes(stat));

  const fields = findForeign(saveSchema(base), base, [])
    .map(({ path, key }) => ({
      key,
      name: path.filter((step) => typeof step === "string" && step !== "waves").join("."),
    }))
    .filter(({ key, name }) => !(stats.includes(key) && name.endsWith(`.monster.${key}`)))
    .filter(({ key, name }) => !(boosted.includes(key) && name.endsWith(`.heldItem.stats.${key}`)));
  const known = [...BUILT_IN_BUFFS, ...boosted.map((stat) => stat.toLowerCase())];
  const buffs = [
    ...fighters.flatMap(({ member }) => member.monster.buffs ?? []),
    ...moves.flat().flatMap(({ written }) => written.buffs ?? []),
  ].filter(({ type }) => !known.includes(type.toLowerCase()));
  return [
    ...new Set([...fields.map(({ name }) => name), ...buffs.map(({ type }) => `buffs.${type}`)]),
  ];
}
