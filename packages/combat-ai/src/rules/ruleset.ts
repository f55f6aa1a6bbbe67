import { Layout } from "@oddsmith/analysis";
import type { EncounterRules } from "../format/code-rules.js";
import type { Encounter, Member, TimedBuff } from "../format/encounter.js";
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
  const statuses = Object.entries(base.statuses ?? {});
  const hasAbilities = Boolean(rules.skills ?? rules.items);
  let hasTurnEndings = hasAbilities || statuses.some(([, status]) => status.endsAfterTurn);
  const noteBuffs = (buffs: readonly Pick<TimedBuff, "type" | "endsAfterTurn">[] = []): void => {
    for (const { type, endsAfterTurn = false } of buffs) {
      buffTypes.add(type.toLowerCase());
      hasTurnEndings ||= endsAfterTurn;
    }
  };
  const noteResources = (amounts: object = {}): void => {
    for (const name of Object.keys(amounts)) resources.add(withoutOwner(name));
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
  for (const [, { restore }] of statuses) noteResources(restore);
  noteResources(base.atStart);
  const layout = new Layout();
  const supplies = Object.entries(base.supplies ?? {});
  return {
    layout,
    stats: [...stats],
    resources,
    buffTypes: hasAbilities ? undefined : buffTypes,
    buffSets: new BuffSets([...stats]),
    statuses,
    supplies: new Map(supplies.map(([name, left]) => [name, layout.declare(left)])),
    isSimultaneous: base.simultaneous === true,
    hasTurnEndings,
  };
}

/** The stat that a key of `restore` names, such as `mp` for `target.mp`. */
export function withoutOwner(key: string): string {
  return key.replace(/^(actor|target)\./, "");
}
