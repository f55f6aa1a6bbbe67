import {
  ATTRIBUTES,
  CELLS,
  cellOfPosition,
  isOnScale,
  type Player,
  scaleProblem,
  wrongType,
} from "@oddsmith/tactic";
import { isRecord, type Path, type Problem, unknownName } from "@oddsmith/validation";

const KNOWN_ATTRIBUTES: ReadonlySet<string> = new Set(ATTRIBUTES);

/** Whether a value is a sound player. A game's own fields, such as an age, may ride along. */
export function checkPlayer(player: unknown, path: Path, problems: Problem[]): player is Player {
  if (!isRecord(player)) {
    problems.push(wrongType(path, "a player: an object with an id and a name", player));
    return false;
  }
  const before = problems.length;
  for (const key of ["id", "name"]) {
    if (typeof player[key] === "string") continue;
    problems.push(wrongType([...path, key], "text", player[key]));
  }
  if (player.positions == null) checkMisspelled(player, "positions", path, problems);
  else checkPositions(player.positions, [...path, "positions"], problems);
  if (player.attributes == null) {
    checkMisspelled(player, "attributes", path, problems);
    checkMisplaced(player, path, problems);
  } else checkAttributes(player.attributes, [...path, "attributes"], problems);
  return problems.length === before;
}

/** A near miss of an absent field would otherwise pass for one of the game's own. */
function checkMisspelled(player: object, absent: string, path: Path, problems: Problem[]): void {
  for (const key of Object.keys(player)) {
    if (key === absent || key === "id" || key === "name") continue;
    const problem = unknownName("unknown_field", [...path, key], "field", key, [absent]);
    if (problem.suggestion) problems.push(problem);
  }
}

/** Reports each attribute that stands beside the name, outside `attributes`. */
export function checkMisplaced(player: object, path: Path, problems: Problem[]): void {
  for (const name of ATTRIBUTES.filter((attribute) => attribute in player)) {
    const message = `"${name}" belongs inside "attributes".`;
    problems.push({ code: "unknown_field", path: [...path, name], message });
  }
}

function checkPositions(positions: unknown, path: Path, problems: Problem[]): void {
  if (!Array.isArray(positions)) {
    problems.push(wrongType(path, 'a list such as ["CB", "RB"]', positions));
    return;
  }
  for (const [index, position] of positions.entries()) {
    if (typeof position !== "string") {
      problems.push(wrongType([...path, index], "a cell", position));
    } else if (!cellOfPosition(position)) {
      problems.push(unknownName("unknown_cell", [...path, index], "position", position, CELLS));
    }
  }
}

/** Reports each unknown attribute, and each value that is not from 0 to 1. */
export function checkAttributes(attributes: unknown, path: Path, problems: Problem[]): void {
  if (!isRecord(attributes)) {
    problems.push(wrongType(path, "an object", attributes));
    return;
  }
  for (const name in attributes) {
    const value = attributes[name];
    if (!KNOWN_ATTRIBUTES.has(name)) {
      problems.push(unknownName("unknown_field", [...path, name], "attribute", name, ATTRIBUTES));
    } else if (value != null && !isOnScale(value, 1)) {
      problems.push(scaleProblem([...path, name], value, 1));
    }
  }
}
