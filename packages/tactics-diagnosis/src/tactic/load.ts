import {
  formationSlots,
  labelOf,
  linesOf,
  type NoFields,
  PITCH,
  resolveTactic,
  type StrategyFields,
  type Tactic,
  termsIn,
  type Vocabulary,
} from "@oddsmith/tactic";
import { foldName, OddsmithError, unknownName } from "@oddsmith/validation";
import { belongsIn } from "../team/roles.js";
import { PRESETS } from "./presets.js";

/**
 * Validates parsed JSON as a tactic, and spells its cells, roles and values as declared. It refuses
 * only what it cannot understand: ten players or two keepers are for `diagnose` to point out.
 */
export function loadTactic<const Fields extends StrategyFields = NoFields>(
  value: unknown,
  vocabulary: Vocabulary<Fields> = {},
): Tactic<Fields> {
  const { slots, strategy } = resolveTactic(value, termsIn(vocabulary));
  const given = value as Tactic;
  const written = new Set(Object.keys(given.strategy ?? {}).map((key) => key.toLowerCase()));
  const chosen = Object.entries(strategy).filter(([name]) => written.has(name.toLowerCase()));
  return {
    ...(given.name != null && { name: given.name }),
    formation: Array.isArray(given.formation) ? slots : String(given.formation).trim(),
    strategy: Object.fromEntries(chosen) as Tactic<Fields>["strategy"],
  };
}

/** The preset that a person named, in any letter case, as a tactic with that name. */
export function findPreset(name: string): Tactic {
  const found = Object.entries(PRESETS).find(([key]) => foldName(key) === foldName(String(name)));
  if (found) return { name: found[0], ...found[1] };
  throw new OddsmithError([
    unknownName("unknown_value", [], "preset", String(name), Object.keys(PRESETS)),
  ]);
}

/** A name for a formation, such as `4-2-3-1`. It is for display: different shapes may share one. */
export function formationLabel(formation: Tactic["formation"]): string {
  const cells = formationSlots(formation).map(({ cell }) => cell);
  const lines = typeof formation === "string" ? linesOf(formation) : undefined;
  return lines?.join("-") ?? labelOf(cells);
}

/** The names of the roles that make sense in a cell, a game's own included. */
export function rolesFor(cell: string, vocabulary: Vocabulary<StrategyFields> = {}): string[] {
  const terms = termsIn(vocabulary);
  const { cells } = resolveTactic({ formation: [{ cell }] }, terms);
  const fitting = [...terms.roles].filter(([, role]) =>
    cells.every((at) => belongsIn(PITCH[at], role, terms)),
  );
  return fitting.map(([name]) => name);
}
