import { hasOwn, OddsmithError, setOwn, unknownName } from "@oddsmith/validation";
import type { Notebook } from "../ratings/scout.js";
import { fieldValue } from "../rules/conditions.js";
import type { Finding } from "../rules/rule.js";
import type { Team } from "../team/team.js";
import type { CompiledRule } from "./compile.js";
import type { Evidence, PlayerEvidence, SlotEvidence } from "./insight.js";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Copies what a rule read and found into plain data that shares nothing with the tactic. */
export function gatherEvidence(
  rule: CompiledRule,
  finding: Finding,
  team: Team,
  notebook: Notebook,
): Evidence {
  const fields: Record<string, string | number> = {};
  const names = [...rule.conditions.map(({ field }) => field), ...(finding.fields ?? [])];
  for (const name of names) {
    if (!hasOwn(team.strategy, name)) throw unknownField(name, rule, team);
    setOwn(fields, name, fieldValue(team.strategy, name));
  }

  const readsRoles = rule.needs.includes("roles");
  const slots: SlotEvidence[] = [];
  const players: PlayerEvidence[] = [];
  for (const slot of new Set(finding.slots)) {
    const { cell, role, roleName, player } = slot;
    const entry: Writable<SlotEvidence> = { cell };
    if (player) entry.playerId = player.id;
    if (readsRoles) entry.role = role;
    if (readsRoles && roleName !== undefined) entry.roleName = roleName;
    slots.push(entry);
    if (!player || players.some(({ id }) => id === player.id)) continue;
    const ratings = notebook.ratingsOf(slot, finding.attributes);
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
