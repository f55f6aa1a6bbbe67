import {
  describeValue,
  failIfAny,
  isRecord,
  OddsmithError,
  type Path,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { checkKeys, wrongType } from "./checks.js";
import { cellsOfLines, linesOf } from "./formation.js";
import { CELLS, type Cell, cellNamed, cellOfPosition, compareCells } from "./pitch.js";
import { type FullStrategy, resolveStrategy } from "./resolve-strategy.js";
import { STRATEGY_FIELDS, type StrategyFields } from "./strategy.js";

/** Far above any side, and low enough that no check of a tactic takes long. */
export const SLOT_LIMIT = 99;

const TACTIC_KEYS = ["name", "formation", "strategy", "$schema"];
const SLOT_KEYS = ["cell", "role", "player"];
const FORMATION = 'digits such as "4-3-3", or a list of slots';

/** A slot whose cell is checked. Its role and player are as given. */
export interface ResolvedSlot {
  readonly cell: Cell;
  readonly role?: unknown;
  readonly player?: unknown;
}

/** A tactic with its cells and strategy checked, spelled as declared, and defaults filled in. */
export interface ResolvedTactic {
  /** In the order given. */
  readonly slots: readonly ResolvedSlot[];
  /** Sorted by band, then lane. A shared cell appears twice. */
  readonly cells: readonly Cell[];
  readonly strategy: FullStrategy;
}

/**
 * Checks a tactic's cells and strategy, and throws all its problems at once. Any number of slots
 * in any cells is a tactic. `fields` comes from `allFields`, and `path` is where the tactic sits.
 */
export function resolveTactic(
  tactic: unknown,
  fields: StrategyFields = STRATEGY_FIELDS,
  path: Path = [],
): ResolvedTactic {
  const problems: Problem[] = [];
  const resolved = inspectTactic(tactic, fields, path, problems);
  failIfAny(problems);
  return resolved;
}

/** As `resolveTactic`, for callers that have more problems to add. Bad parts get stand-ins. */
export function inspectTactic(
  tactic: unknown,
  fields: StrategyFields,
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
  const slots = resolveFormation(tactic.formation, [...path, "formation"], problems);
  const cells = slots.map(({ cell }) => cell).sort(compareCells);
  const strategy = resolveStrategy(tactic.strategy, fields, [...path, "strategy"], problems);
  return { slots, cells, strategy };
}

/** The slots of digits such as `4-3-3` or `433`, as a coach would draw them, the keeper's first. */
export function formationSlots(formation: string): { cell: Cell }[] {
  const problems: Problem[] = [];
  const slots = resolveFormation(formation, ["formation"], problems);
  failIfAny(problems);
  return slots;
}

function resolveFormation(formation: unknown, path: Path, problems: Problem[]): ResolvedSlot[] {
  if (Array.isArray(formation)) {
    if (!isWithinLimit(formation.length, path, problems)) return [];
    return [...formation].map((slot, index) => resolveSlot(slot, [...path, index], problems));
  }
  if (typeof formation !== "string" && typeof formation !== "number") {
    problems.push(wrongType(path, FORMATION, formation));
    return [];
  }
  const lines = linesOf(String(formation));
  if (!lines) {
    const message = `Expected ${FORMATION}, found ${describeValue(formation)}.`;
    problems.push({ code: "invalid_formation", path, message });
    return [];
  }
  const size = lines.reduce((sum, line) => sum + line, 1);
  if (!isWithinLimit(size, path, problems)) return [];
  return cellsOfLines(lines).map((cell) => ({ cell }));
}

function isWithinLimit(size: number, path: Path, problems: Problem[]): boolean {
  if (size <= SLOT_LIMIT) return true;
  const message = `Expected at most ${SLOT_LIMIT} slots, found ${size}.`;
  problems.push({ code: "limit_exceeded", path, message });
  return false;
}

function resolveSlot(slot: unknown, path: Path, problems: Problem[]): ResolvedSlot {
  if (typeof slot === "string") return { cell: resolveCell(slot, path, problems) };
  if (!isRecord(slot)) {
    problems.push(wrongType(path, 'a slot such as { "cell": "GK" }', slot));
    return { cell: "CM" };
  }
  checkKeys(slot, SLOT_KEYS, path, problems);
  const cell = resolveCell(slot.cell, [...path, "cell"], problems);
  return { cell, role: slot.role, player: slot.player };
}

function resolveCell(name: unknown, path: Path, problems: Problem[]): Cell {
  const cell = typeof name === "string" ? cellNamed(name) : undefined;
  if (cell) return cell;
  problems.push(
    typeof name === "string" ? unknownCell(name, path) : wrongType(path, "a cell", name),
  );
  return "CM";
}

function unknownCell(name: string, path: Path): Problem {
  const problem = unknownName("unknown_cell", path, "cell", name, CELLS);
  const suggestion = cellOfPosition(name) ?? problem.suggestion;
  const advice = suggestion ? `Did you mean "${suggestion}"?` : `Use one of: ${CELLS.join(", ")}.`;
  return { ...problem, suggestion, message: `Unknown cell ${describeValue(name)}. ${advice}` };
}
