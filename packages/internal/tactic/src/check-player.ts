import { hasOwn, nearestName } from "@oddsmith/validation";
import { checkAttributes } from "./attributes.js";
import type { Check } from "./check.js";
import { checkPositions } from "./positions.js";
import type { Player } from "./types.js";
import type { Terms } from "./vocabulary.js";

/** Whether a value is a valid player. It may also have a game's own fields, such as an age. */
export function checkPlayer(player: unknown, terms: Terms, check: Check): player is Player {
  if (!check.isObject(player, "a player: an object with an id and a name")) return false;
  const before = check.problems.length;
  const { id, name, positions, attributes } = player;
  if (!Number.isFinite(id)) check.at("id").isText(id, "text or a number");
  check.at("name").isText(name);
  if (positions == null) checkMisspelled(player, "positions", check);
  else checkPositions(positions, terms.positions, check.at("positions"));
  if (attributes == null) {
    checkMisspelled(player, "attributes", check);
    checkMisplaced(player, terms, check);
  } else checkAttributes(attributes, terms.attributes, check.at("attributes"));
  return check.problems.length === before;
}

/** A misspelling of an absent field would otherwise pass for one of the game's own fields. */
function checkMisspelled(player: object, absent: string, check: Check): void {
  for (const key of Object.keys(player)) {
    if (key === absent || !nearestName(key, [absent])) continue;
    check.at(key).unknownName("unknown_field", "field", key, [absent]);
  }
}

/** Reports each attribute that is on the player itself, outside `attributes`. */
export function checkMisplaced(player: object, terms: Terms, check: Check): void {
  for (const name of terms.attributes.meanings.keys()) {
    if (!hasOwn(player, name)) continue;
    check.at(name).report("unknown_field", `"${name}" belongs inside "attributes".`);
  }
}
