import { checkKeys, matchValue, type RoleAxes, valueProblem, wrongType } from "@oddsmith/tactic";
import { isRecord, type Path, type Problem, unknownName } from "@oddsmith/validation";
import { ROLE_AXES, ROLES, type RoleName } from "./roles.js";

const ROLE_NAMES = Object.keys(ROLES) as RoleName[];
const AXES = Object.keys(ROLE_AXES);

/** A slot's role, spelled as declared; nothing where it has none. */
export function checkRole(
  role: unknown,
  path: Path,
  problems: Problem[],
): RoleName | RoleAxes | undefined {
  if (role == null) return undefined;
  if (isRecord(role)) return checkAxes(role, path, problems);
  const name = matchValue(role, ROLE_NAMES);
  if (name) return name;
  problems.push(
    typeof role === "string"
      ? unknownRole(role, path)
      : wrongType(path, "a role's name or its axes", role),
  );
  return undefined;
}

function unknownRole(name: string, path: Path): Problem {
  const problem = unknownName("unknown_role", path, "role", name, ROLE_NAMES);
  if (problem.suggestion) return problem;
  return { ...problem, message: `${problem.message} Use one of: ${ROLE_NAMES.join(", ")}.` };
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
