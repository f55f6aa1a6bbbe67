import {
  allFields,
  type Cell,
  checkKeys,
  type FullStrategy,
  inspectTactic,
  labelOf,
  linesOf,
  type NoFields,
  type Player,
  type RoleAxes,
  resolveTactic,
  type StrategyFields,
  type Tactic,
  wrongType,
} from "@oddsmith/tactic";
import { failIfAny, isRecord, type Problem } from "@oddsmith/validation";
import { checkPlayer } from "./check-player.js";
import { checkRole } from "./check-role.js";
import type { RoleName } from "./roles.js";

export interface CheckedSlot {
  cell: Cell;
  role?: RoleName | RoleAxes;
  player?: Player;
}

export interface CheckedTactic {
  readonly slots: readonly CheckedSlot[];
  readonly strategy: FullStrategy;
}

/** Checks cells, strategy, roles and players, and throws all their problems at once. */
export function checkWholeTactic(tactic: unknown, fields: StrategyFields): CheckedTactic {
  const problems: Problem[] = [];
  const resolved = inspectTactic(tactic, fields, [], problems);
  const slots = resolved.slots.map(({ cell, role, player }, index) => {
    const slot: CheckedSlot = { cell };
    const checkedRole = checkRole(role, ["formation", index, "role"], problems);
    if (checkedRole) slot.role = checkedRole;
    if (player != null && checkPlayer(player, ["formation", index, "player"], problems)) {
      slot.player = player;
    }
    return slot;
  });
  failIfAny(problems);
  return { slots, strategy: resolved.strategy };
}

/** All the strategy fields, given options that may hold only `fields`. */
export function fieldsIn(options: { readonly fields?: StrategyFields }): StrategyFields {
  const problems: Problem[] = [];
  if (isRecord(options)) checkKeys(options, ["fields"], ["options"], problems);
  else problems.push(wrongType(["options"], "an object", options));
  failIfAny(problems);
  return allFields(options.fields);
}

/**
 * Validates parsed JSON as a tactic, and spells its cells, roles and values as declared. It refuses
 * only what it cannot understand: ten players or two keepers are for `diagnose` to point out.
 */
export function loadTactic<const Fields extends StrategyFields = NoFields>(
  value: unknown,
  options: { readonly fields?: Fields } = {},
): Tactic<Fields> {
  const { slots, strategy } = checkWholeTactic(value, fieldsIn(options));
  const given = value as Tactic;
  const written = new Set(Object.keys(given.strategy ?? {}).map((key) => key.toLowerCase()));
  const chosen = Object.entries(strategy).filter(([name]) => written.has(name.toLowerCase()));
  return {
    ...(given.name != null && { name: given.name }),
    formation: Array.isArray(given.formation) ? slots : String(given.formation).trim(),
    strategy: Object.fromEntries(chosen) as Tactic<Fields>["strategy"],
  };
}

/** A name for a formation, such as `4-2-3-1`. It is for display: different shapes may share one. */
export function formationLabel(formation: Tactic["formation"]): string {
  const { cells } = resolveTactic({ formation });
  const lines = typeof formation === "string" ? linesOf(formation) : undefined;
  return lines?.join("-") ?? labelOf(cells);
}
