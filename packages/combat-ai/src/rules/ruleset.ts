import { Layout } from "@oddsmith/analysis";
import type { EncounterRules } from "../format/code-rules.js";
import type { Encounter, Member } from "../format/encounter.js";
import { BuffSets } from "./buffs.js";
import type { Ruleset } from "./combatant.js";

/** Finds what the fighters of a battle have, and which of it can change. */
export function rulesetOf(
  base: Encounter,
  members: readonly Member[],
  rules: EncounterRules,
): Ruleset {
  const stats = new Set(["atk", "def"]);
  const resources = new Set<string>();
  const buffTypes = new Set<string>();
  const noteBuffs = (buffs: readonly { readonly type: string }[] = []): void => {
    for (const { type } of buffs) buffTypes.add(type.toLowerCase());
  };
  const noteResources = (amounts: object = {}): void => {
    for (const name of Object.keys(amounts)) resources.add(name);
  };
  for (const { monster, moves = {} } of members) {
    for (const [name, value] of Object.entries(monster)) {
      if (typeof value === "number" && name !== "hp" && name !== "hpMax") stats.add(name);
    }
    noteBuffs(monster.buffs);
    for (const move of Object.values(moves)) {
      noteResources(move.cost);
      noteResources(move.restore);
      noteBuffs(move.buffs);
    }
  }
  for (const { rest } of base.waves ?? []) noteResources(rest);
  return {
    layout: new Layout(),
    stats: [...stats],
    resources,
    buffTypes: rules.skills || rules.items ? undefined : buffTypes,
    buffSets: new BuffSets([...stats]),
    statuses: Object.entries(base.statuses ?? {}),
  };
}
