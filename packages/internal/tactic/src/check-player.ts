import { hasOwn, isRecord, type Path, type Problem, unknownName } from "@oddsmith/validation";
import { checkAttributes } from "./attributes.js";
import { wrongType } from "./checks.js";
import { checkPositions } from "./positions.js";
import type { Player } from "./types.js";
import type { Terms } from "./vocabulary.js";

/** Whether a value is a valid player. It may also have a game's own fields, such as an age. */
export function checkPlayer(
  player: unknown,
  terms: Terms,
  path: Path,
  problems: Problem[],
): player is Player {
  if (!isRecord(player)) {
    problems.push(wrongType(path, "a player: an object with an id and a name", player));
    return false;
  }
  const before = problems.length;
  const { id, name, positions, attributes } = player;
  if (typeof id !== "string" && !Number.isFinite(id)) {
    problems.push(wrongType([...path, "id"], "text or a number", id));
  }
  if (typeof name !== "string") problems.push(wrongType([...path, "name"], "text", name));
  if (positions == null) checkMisspelled(player, "positions", path, problems);
  else checkPositions(positions, terms.positions, [...path, "positions"], problems);
  if (attributes == null) {
    checkMisspelled(player, "attributes", path, problems);
    checkMisplaced(player, terms, path, problems);
  } else checkAttributes(attributes, terms.attributes, [...path, "attributes"], problems);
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
export function checkMisplaced(
  player: object,
  terms: Terms,
  path: Path,
  problems: Problem[],
): void {
  for (const name of terms.attributes.meanings.keys()) {
    if (!hasOwn(player, name)) continue;
    const message = `"${name}" belongs inside "attributes".`;
    problems.push({ code: "unknown_field", path: [...path, name], message });
  }
}
