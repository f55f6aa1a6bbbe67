import type { Attribute } from "@oddsmith/tactic";
import { OddsmithError, setOwn, unknownName } from "@oddsmith/validation";
import type { Notebook } from "../ratings/scout.js";
import type { CompiledRule } from "./compile.js";
import { fieldValue } from "./conditions.js";
import type { Evidence, PlayerEvidence, SlotEvidence } from "./insight.js";
import type { Finding } from "./rule.js";
import type { Team } from "./team.js";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A finding that rests on only some of the attributes that its rule read. */
export interface NarrowedFinding extends Finding {
  readonly attributes?: readonly Attribute[];
}

/** Copies what a rule read and found into plain data that shares nothing with the tactic. */
export function gatherEvidence(
  rule: CompiledRule,
  finding: NarrowedFinding,
  team: Team,
  notebook: Notebook,
): Evidence {
  const fields: Record<string, string | number> = {};
  const names = [...rule.conditions.map(({ field }) => field), ...(finding.fields ?? [])];
  for (const name of names) {
    if (!Object.hasOwn(team.strategy, name)) throw unknownField(name, rule, team);
    setOwn(fields, name, fieldValue(team.strategy, name));
  }

  const readsRoles = rule.needs.includes("roles");
  const slots: SlotEvidence[] = [];
  const players: PlayerEvidence[] = [];
  for (const slot of new Set(finding.slots)) {
    const { cell, role, player } = slot;
    const entry: Writable<SlotEvidence> = { cell };
    if (player) entry.playerId = player.id;
    if (readsRoles) entry.role = role;
    slots.push(entry);
    if (!player || players.some(({ id }) => id === player.id)) continue;
    const ratings = notebook
      .ratingsOf(slot)
      .filter(({ attribute }) => finding.attributes?.includes(attribute) ?? true);
    players.push({ id: player.id, name: player.name, ratings });
  }
  const values = { ...finding.values };
  const { side } = finding;
  return side ? { fields, slots, players, values, side } : { fields, slots, players, values };
}

function unknownField(name: string, { code }: CompiledRule, { strategy }: Team): OddsmithError {
  const path = ["customRules", code, "check"];
  const known = Object.keys(strategy);
  return new OddsmithError([unknownName("unknown_field", path, "strategy field", name, known)]);
}
