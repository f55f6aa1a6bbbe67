import {
  describeValue,
  foldName,
  type Path,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { checkList, entriesOf, wrongType } from "./checks.js";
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
export function resolvePositions(given: unknown, problems: Problem[]): PositionNames {
  const names = new Map<string, readonly Cell[]>();
  for (const [name, meaning] of entriesOf(given, ["positions"], problems)) {
    const path = ["positions", name];
    const listed = [meaning].flat();
    const cells = checkList(listed, CELLS, path, problems);
    const namesake = cellNamed(name);
    if (listed.length === 0) problems.push(wrongType(path, "a cell, or several", undefined));
    if (names.has(foldName(name)) || (namesake && !cells.includes(namesake))) {
      const message = `${describeValue(name)} names another position already.`;
      problems.push({ code: "duplicate_id", path, message });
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
export function checkPositions(
  positions: unknown,
  ownNames: PositionNames,
  path: Path,
  problems: Problem[],
): void {
  if (!Array.isArray(positions)) {
    problems.push(wrongType(path, 'a list such as ["CB", "RB"]', positions));
    return;
  }
  for (const [index, position] of positions.entries()) {
    if (typeof position !== "string") {
      problems.push(wrongType([...path, index], "a cell", position));
    } else if (cellsOfPosition(position, ownNames).length === 0) {
      const known = [...ownNames.keys(), ...CELLS];
      problems.push(unknownName("unknown_cell", [...path, index], "position", position, known));
    }
  }
}

/** The one cell that a slot names. A bad name gets a stand-in. */
export function resolveCell(
  name: unknown,
  ownNames: PositionNames,
  path: Path,
  problems: Problem[],
): Cell {
  if (typeof name !== "string") {
    problems.push(wrongType(path, "a cell", name));
    return "CM";
  }
  const cell = cellNamed(name);
  const cells = cell ? [cell] : (ownNames.get(foldName(name)) ?? []);
  if (cells.length === 0) problems.push(unknownCell(name, path));
  if (cells.length > 1) {
    const message = `${describeValue(name)} is any of ${cells.join(", ")}. A slot needs one.`;
    problems.push({ code: "unknown_cell", path, message });
  }
  return cells[0] ?? "CM";
}

function unknownCell(name: string, path: Path): Problem {
  const problem = unknownName("unknown_cell", path, "cell", name, CELLS);
  const suggestion = USUAL_NAMES.get(foldName(name))?.[0] ?? problem.suggestion;
  const advice = suggestion ? `Did you mean "${suggestion}"?` : `Use one of: ${CELLS.join(", ")}.`;
  return { ...problem, suggestion, message: `Unknown cell ${describeValue(name)}. ${advice}` };
}
