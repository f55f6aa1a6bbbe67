import { isRecord, type Path, type Problem, unknownName } from "@oddsmith/validation";
import type { AttributeNames } from "./attributes.js";
import {
  checkKeys,
  checkList,
  entriesOf,
  matchValue,
  notAmong,
  valueProblem,
  wrongType,
} from "./checks.js";
import { checkPositions, type PositionNames } from "./positions.js";
import { ROLE_AXES, type RoleAxes } from "./role-axes.js";
import { ROLE_DEFINITIONS, type RoleDefinition } from "./roles.js";

export type RoleDefinitions = ReadonlyMap<string, RoleDefinition>;

const AXES = Object.keys(ROLE_AXES);
const DEFINITION_KEYS = ["axes", "cells", "attributes", "foot"];
const FEET = ["outside", "inside", "either"];

/** The built-in roles, and a game's own, which are checked. */
export function resolveRoles(
  given: unknown,
  names: { readonly attributes: AttributeNames; readonly positions: PositionNames },
  problems: Problem[],
): RoleDefinitions {
  const roles = new Map<string, RoleDefinition>(Object.entries(ROLE_DEFINITIONS));
  for (const [name, definition] of entriesOf(given, ["roles"], problems)) {
    const path = ["roles", name];
    if (!isRecord(definition)) {
      problems.push(
        wrongType(path, "an object with axes, cells, attributes or a foot", definition),
      );
      continue;
    }
    const { axes = {}, cells = [], attributes = [], foot = "either" } = definition;
    checkKeys(definition, DEFINITION_KEYS, path, problems);
    checkPositions(cells, names.positions, [...path, "cells"], problems);
    checkList(attributes, [...names.attributes.sources.keys()], [...path, "attributes"], problems);
    problems.push(...notAmong(foot, FEET, [...path, "foot"]));
    const written = Object.fromEntries(entriesOf(axes, [...path, "axes"], problems));
    roles.set(name, { ...definition, axes: checkAxes(written, [...path, "axes"], problems) });
  }
  return roles;
}

/** A slot's role, spelled as declared; nothing where it has none. */
export function checkRole(
  role: unknown,
  roles: RoleDefinitions,
  path: Path,
  problems: Problem[],
): string | RoleAxes | undefined {
  if (role == null) return undefined;
  if (isRecord(role)) return checkAxes(role, path, problems);
  if (typeof role === "string" && roles.has(role)) return role;
  const names = [...roles.keys()];
  const name = matchValue(role, names);
  if (name !== undefined) return name;
  problems.push(
    typeof role === "string"
      ? unknownRole(role, names, path)
      : wrongType(path, "a role's name or its axes", role),
  );
  return undefined;
}

function unknownRole(name: string, known: readonly string[], path: Path): Problem {
  const problem = unknownName("unknown_role", path, "role", name, known);
  if (problem.suggestion) return problem;
  const advice = `Declare it under "roles", or use one of: ${known.join(", ")}.`;
  return { ...problem, message: `${problem.message} ${advice}` };
}

function checkAxes(given: Record<string, unknown>, path: Path, problems: Problem[]): RoleAxes {
  checkKeys(given, AXES, path, problems);
  const axes: Record<string, string> = {};
  for (const [axis, values] of Object.entries(ROLE_AXES)) {
    if (given[axis] == null) continue;
    const value = matchValue(given[axis], values);
    if (value) axes[axis] = value;
    else problems.push(valueProblem([...path, axis], given[axis], values));
  }
  return axes;
}
