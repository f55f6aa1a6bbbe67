import { isRecord, unknownName } from "@oddsmith/validation";
import type { AttributeNames } from "./attributes.js";
import { type Check, spellingOf } from "./check.js";
import { checkPositions, type PositionNames } from "./positions.js";
import { ROLE_AXES, type RoleAxes } from "./role-axes.js";
import { ROLE_DEFINITIONS, type RoleDefinition } from "./roles.js";
import type { Slot } from "./types.js";

export type RoleDefinitions = ReadonlyMap<string, RoleDefinition>;

const AXES = Object.keys(ROLE_AXES);
const DEFINITION_KEYS = ["axes", "cells", "attributes", "foot"];
const FEET = ["outside", "inside", "either"];

/** The built-in roles, and a game's own, which are checked. */
export function resolveRoles(
  given: unknown,
  names: { readonly attributes: AttributeNames; readonly positions: PositionNames },
  check: Check,
): RoleDefinitions {
  const roles = new Map<string, RoleDefinition>(Object.entries(ROLE_DEFINITIONS));
  for (const [name, definition] of check.entriesOf(given)) {
    const role = check.at(name);
    const expected = "an object with axes, cells, attributes or a foot";
    if (!role.hasKeys(definition, DEFINITION_KEYS, expected)) continue;
    const { axes = {}, cells = [], attributes = [], foot = "either" } = definition;
    checkPositions(cells, names.positions, role.at("cells"));
    role.at("attributes").listOf(attributes, [...names.attributes.sources.keys()]);
    role.at("foot").isOneOf(foot, FEET);
    roles.set(name, { ...definition, axes: checkAxes(axes, role.at("axes")) });
  }
  return roles;
}

/** A slot's role, spelled as declared, or undefined if it has no valid one. */
export function checkRole(role: unknown, roles: RoleDefinitions, check: Check): Slot["role"] {
  if (isRecord(role)) return checkAxes(role, check);
  if (role == null || !check.isText(role, "a role's name or its axes")) return undefined;
  const name = roles.has(role) ? role : spellingOf(role, [...roles.keys()]);
  if (roles.has(name)) return name;
  const problem = unknownName("unknown_role", check.path, "role", name, roles.keys());
  const advice = `Declare it under "roles", or use one of: ${[...roles.keys()].join(", ")}.`;
  check.add(problem.suggestion ? problem : { ...problem, message: `${problem.message} ${advice}` });
  return undefined;
}

function checkAxes(given: unknown, check: Check): RoleAxes {
  const axes: Record<string, string> = {};
  if (!check.hasKeys(given, AXES)) return axes;
  for (const [axis, values] of Object.entries(ROLE_AXES)) {
    const value = given[axis] != null && check.at(axis).oneOf(given[axis], values);
    if (value) axes[axis] = value;
  }
  return axes;
}
