import { describeValue, foldName, nearestName } from "@oddsmith/validation";
import type { Check } from "./check.js";
import { CELLS, type Cell, cellNamed } from "./pitch.js";

/** The cells that each name of a position stands for, by its folded name. */
export type PositionNames = ReadonlyMap<string, readonly Cell[]>;

/** What EA's tables call some positions. Their `CF` plays just off the striker. */
const USUAL_NAMES: PositionNames = new Map<string, readonly Cell[]>([
  ["ls", ["LST"]],
  ["rs", ["RST"]],
  ["cf", ["CAM", "ST"]],
  ["dm", ["CDM"]],
  ["am", ["CAM"]],
]);

/** Checks a game's names for positions. */
export function resolvePositions(given: unknown, check: Check): PositionNames {
  const names = new Map<string, readonly Cell[]>();
  for (const [name, meaning] of check.entriesOf(given)) {
    const position = check.at(name);
    const listed = [meaning].flat();
    const cells = position.listOf(listed, CELLS);
    const cell = cellNamed(name);
    if (listed.length === 0) position.wrongType("a cell, or several", undefined);
    if (names.has(foldName(name)) || (cell && !cells.includes(cell))) {
      position.report("duplicate_id", `${describeValue(name)} names another position already.`);
    }
    names.set(foldName(name), cells);
  }
  return names;
}

/** The cells of a player's listed position; none if the name is not known. */
export function cellsOfPosition(text: string, ownNames: PositionNames): readonly Cell[] {
  const cell = cellNamed(text);
  if (cell) return [cell];
  const name = foldName(text);
  return ownNames.get(name) ?? USUAL_NAMES.get(name) ?? [];
}

/** Reports whatever in a list is not the name of a position. */
export function checkPositions(positions: unknown, ownNames: PositionNames, check: Check): void {
  if (!check.isList(positions, 'a list such as ["CB", "RB"]')) return;
  for (const [index, name] of positions.entries()) {
    const position = check.at(index);
    if (!position.isText(name, "a cell") || cellsOfPosition(name, ownNames).length > 0) continue;
    position.unknownName("unknown_cell", "position", name, [...ownNames.keys(), ...CELLS]);
  }
}

/** The one cell that a slot names. A bad name gives `CM`, so that the check can go on. */
export function resolveCell(name: unknown, ownNames: PositionNames, check: Check): Cell {
  if (!check.isText(name, "a cell")) return "CM";
  const cell = cellNamed(name);
  const cells = cell ? [cell] : (ownNames.get(foldName(name)) ?? []);
  if (cells.length === 0) reportUnknownCell(name, check);
  if (cells.length > 1) {
    const message = `${describeValue(name)} is any of ${cells.join(", ")}. A slot needs one.`;
    check.report("unknown_cell", message);
  }
  return cells[0] ?? "CM";
}

function reportUnknownCell(name: string, check: Check): void {
  const suggestion = USUAL_NAMES.get(foldName(name))?.[0] ?? nearestName(name, CELLS);
  const advice = suggestion ? `Did you mean "${suggestion}"?` : `Use one of: ${CELLS.join(", ")}.`;
  const message = `Unknown cell ${describeValue(name)}. ${advice}`;
  check.add({ code: "unknown_cell", path: check.path, message, suggestion });
}
