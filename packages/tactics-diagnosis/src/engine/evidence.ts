import type { Terms } from "@oddsmith/tactic";
import { hasOwn, OddsmithError, unknownName } from "@oddsmith/validation";
import type { RecordingScout } from "../ratings/scout.js";
import { fieldValue } from "../rules/conditions.js";
import type { Finding } from "../rules/rule.js";
import type { Team } from "../team/team.js";
import type { Evidence, PlayerEvidence, SlotEvidence } from "./insight.js";
import type { CompiledRule } from "./options.js";

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Copies what a rule read and found into plain data that shares nothing with the tactic. */
export function gatherEvidence(
  rule: CompiledRule,
  finding: Finding,
  team: Team,
  scout: RecordingScout,
  terms: Terms,
): Evidence {
  const fields = fieldsRead(rule, finding, team, terms);
  const readsRoles = rule.needs.includes("roles");
  const isPraise = rule.isBuiltIn && rule.kind === "strength";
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
    const ratings = scout
      .ratingsOf(slot, finding.attributes)
      .filter(({ value, reference }) => !isPraise || value >= reference);
    players.push({ id: player.id, name: player.name, ratings });
  }
  const values = { ...finding.values };
  const { side } = finding;
  return side ? { fields, slots, players, values, side } : { fields, slots, players, values };
}

/** The fields that a rule read, under the names that the game gives them, with their values. */
function fieldsRead(
  rule: CompiledRule,
  finding: Finding,
  { strategy }: Team,
  { meanings }: Terms,
): Evidence["fields"] {
  const names = [...rule.conditions.map(({ field }) => field), ...(finding.fields ?? [])];
  const entries = names.map((read) => {
    const name = (rule.isBuiltIn && meanings.get(read)?.source) || read;
    if (hasOwn(strategy, name)) return [name, fieldValue(strategy, name)];
    const path = ["customRules", rule.code, "check"];
    throw new OddsmithError([
      unknownName("unknown_field", path, "strategy field", name, Object.keys(strategy)),
    ]);
  });
  return Object.fromEntries(entries);
}
