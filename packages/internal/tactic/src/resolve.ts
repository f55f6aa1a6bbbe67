import { failIfAny, isRecord, OddsmithError, type Path, type Problem } from "@oddsmith/validation";
import { checkPlayer } from "./check-player.js";
import { checkRole } from "./check-role.js";
import { checkKeys, wrongType } from "./checks.js";
import { type Cell, compareCells } from "./pitch.js";
import { resolveFormation } from "./resolve-formation.js";
import { type FullStrategy, resolveStrategy } from "./resolve-strategy.js";
import type { Slot } from "./types.js";
import { type Terms, termsOf } from "./vocabulary.js";

const TACTIC_KEYS = ["name", "formation", "strategy", "$schema"];

/** A slot that is checked, with its cell and role spelled as declared. */
export interface ResolvedSlot extends Slot {
  readonly cell: Cell;
}

/** A tactic that is checked, spelled as declared, and defaults filled in. */
export interface ResolvedTactic {
  /** In the order given. */
  readonly slots: readonly ResolvedSlot[];
  /** Sorted by band, then lane. A shared cell appears twice. */
  readonly cells: readonly Cell[];
  readonly strategy: FullStrategy;
}

/**
 * Checks a tactic for both packages, and throws all its problems at once. Any number of slots in
 * any cells is a tactic.
 */
export function resolveTactic(tactic: unknown, terms: Terms = termsOf({})): ResolvedTactic {
  const problems: Problem[] = [];
  const resolved = inspectTactic(tactic, terms, [], problems);
  failIfAny(problems);
  return resolved;
}

/** As `resolveTactic`, for callers that have more problems to add. Bad parts get stand-ins. */
export function inspectTactic(
  tactic: unknown,
  terms: Terms,
  path: Path,
  problems: Problem[],
): ResolvedTactic {
  if (!isRecord(tactic)) {
    throw new OddsmithError([wrongType(path, "a tactic: an object with a formation", tactic)]);
  }
  checkKeys(tactic, TACTIC_KEYS, path, problems);
  if (tactic.name != null && typeof tactic.name !== "string") {
    problems.push(wrongType([...path, "name"], "text", tactic.name));
  }
  const slots = resolveSlots(tactic.formation, terms, [...path, "formation"], problems);
  const cells = slots.map(({ cell }) => cell).sort(compareCells);
  const strategy = resolveStrategy(tactic.strategy, terms, [...path, "strategy"], problems);
  return { slots, cells, strategy };
}

function resolveSlots(
  formation: unknown,
  terms: Terms,
  path: Path,
  problems: Problem[],
): ResolvedSlot[] {
  return resolveFormation(formation, terms.positions, path, problems).map((given, index) => {
    const { cell, player } = given;
    const role = checkRole(given.role, terms.roles, [...path, index, "role"], problems);
    const slot: { cell: Cell; role?: Slot["role"]; player?: Slot["player"] } = { cell };
    if (role !== undefined) slot.role = role;
    if (player != null && checkPlayer(player, terms, [...path, index, "player"], problems)) {
      slot.player = player;
    }
    return slot;
  });
}
