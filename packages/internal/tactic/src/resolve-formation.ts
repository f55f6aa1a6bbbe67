import { describeValue, failIfAny, isRecord, type Path, type Problem } from "@oddsmith/validation";
import { checkKeys, wrongType } from "./checks.js";
import { cellsOfLines, linesOf } from "./formation.js";
import { type Cell, spreadCells } from "./pitch.js";
import { type PositionNames, resolveCell } from "./positions.js";
import type { Tactic } from "./types.js";

/** Far above any side, and low enough that no check of a tactic takes long. */
export const SLOT_LIMIT = 99;

const SLOT_KEYS = ["cell", "role", "player"];
const FORMATION = 'digits such as "4-3-3", or a list of slots';

/** A slot whose cell is checked. Its role and player are as given. */
interface PlacedSlot {
  readonly cell: Cell;
  readonly role?: unknown;
  readonly player?: unknown;
}

/** The slots of digits such as `4-3-3` or `433`, as a coach would draw them, the keeper's first. */
export function formationSlots(formation: Tactic["formation"]): { cell: Cell }[] {
  const problems: Problem[] = [];
  const slots = resolveFormation(formation, new Map(), ["formation"], problems);
  failIfAny(problems);
  return slots;
}

export function resolveFormation(
  formation: unknown,
  names: PositionNames,
  path: Path,
  problems: Problem[],
): PlacedSlot[] {
  if (Array.isArray(formation)) {
    if (!isWithinLimit(formation.length, path, problems)) return [];
    return spread(
      [...formation].map((slot, at) => resolveSlot(slot, names, [...path, at], problems)),
    );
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

/** The order of slots must not matter, so players' ids and roles decide who goes on the left. */
function spread(slots: PlacedSlot[]): PlacedSlot[] {
  if (new Set(slots.map(({ cell }) => cell)).size === slots.length) return slots;
  const keyOf = ({ role, player }: PlacedSlot): string =>
    [isRecord(player) ? player.id : "", isRecord(role) ? Object.entries(role).sort() : role].join();
  const sorted = [...slots].sort((a, b) => keyOf(a).localeCompare(keyOf(b), "en"));
  const cells = spreadCells(sorted.map(({ cell }) => cell));
  return slots.map((slot) => ({ ...slot, cell: cells[sorted.indexOf(slot)] ?? slot.cell }));
}

function isWithinLimit(size: number, path: Path, problems: Problem[]): boolean {
  if (size <= SLOT_LIMIT) return true;
  const message = `Expected at most ${SLOT_LIMIT} slots, found ${size}.`;
  problems.push({ code: "limit_exceeded", path, message });
  return false;
}

function resolveSlot(
  slot: unknown,
  names: PositionNames,
  path: Path,
  problems: Problem[],
): PlacedSlot {
  if (typeof slot === "string") return { cell: resolveCell(slot, names, path, problems) };
  if (!isRecord(slot)) {
    problems.push(wrongType(path, 'a slot such as { "cell": "GK" }', slot));
    return { cell: "CM" };
  }
  checkKeys(slot, SLOT_KEYS, path, problems);
  const cell = resolveCell(slot.cell, names, [...path, "cell"], problems);
  return { cell, role: slot.role, player: slot.player };
}
