import { describeValue, isRecord } from "@oddsmith/validation";
import { type Check, checked } from "./check.js";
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
  return checked(["formation"], (check) => resolveFormation(formation, new Map(), check));
}

export function resolveFormation(
  formation: unknown,
  names: PositionNames,
  check: Check,
): PlacedSlot[] {
  if (Array.isArray(formation)) {
    if (!isWithinLimit(formation.length, check)) return [];
    return spread([...formation].map((slot, index) => resolveSlot(slot, names, check.at(index))));
  }
  if (typeof formation !== "number" && !check.isText(formation, FORMATION)) return [];
  const lines = linesOf(String(formation));
  if (!lines) {
    check.report("invalid_formation", `Expected ${FORMATION}, found ${describeValue(formation)}.`);
    return [];
  }
  const size = lines.reduce((sum, line) => sum + line, 1);
  return isWithinLimit(size, check) ? cellsOfLines(lines).map((cell) => ({ cell })) : [];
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

function isWithinLimit(size: number, check: Check): boolean {
  if (size <= SLOT_LIMIT) return true;
  return check.report("limit_exceeded", `Expected at most ${SLOT_LIMIT} slots, found ${size}.`);
}

function resolveSlot(slot: unknown, names: PositionNames, check: Check): PlacedSlot {
  if (typeof slot === "string") return { cell: resolveCell(slot, names, check) };
  if (!check.hasKeys(slot, SLOT_KEYS, 'a slot such as { "cell": "GK" }')) return { cell: "CM" };
  const cell = resolveCell(slot.cell, names, check.at("cell"));
  return { cell, role: slot.role, player: slot.player };
}
