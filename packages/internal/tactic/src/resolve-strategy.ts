import {
  describeValue,
  isRecord,
  own,
  type Path,
  PROBLEM_LIMIT,
  type Problem,
  setOwn,
  unknownName,
} from "@oddsmith/validation";
import { isOnScale, matchValue, scaleProblem, valueProblem, wrongType } from "./checks.js";
import type { Strategy, StrategyField, StrategyFields } from "./strategy.js";
import type { Terms } from "./vocabulary.js";

/** Every field with its value: the built-in ones by name, and a team's own by index. */
export type FullStrategy = Strategy & Readonly<Record<string, string | number>>;

/** Fills in the defaults and spells each value as declared. */
export function resolveStrategy(
  given: unknown,
  { fields, defaults }: Terms,
  path: Path,
  problems: Problem[],
): FullStrategy {
  const strategy = { ...defaults };
  if (given != null && !isRecord(given)) problems.push(wrongType(path, "an object", given));
  const chosen = isRecord(given) ? given : {};
  for (const key of Object.keys(chosen)) {
    if (problems.length > PROBLEM_LIMIT) break;
    const name = own(fields, key) ? key : respell(key, chosen, fields, path, problems);
    const field = name === undefined ? undefined : own(fields, name);
    if (name === undefined || !field || chosen[key] == null) continue;
    const value = readValue(chosen[key], field);
    if (value === undefined) problems.push(problemOf(chosen[key], field, [...path, key]));
    else setOwn(strategy, name, value);
  }
  return strategy as FullStrategy;
}

/** The field that a key names in another letter case, unless a second key names it too. */
function respell(
  key: string,
  given: object,
  fields: StrategyFields,
  path: Path,
  problems: Problem[],
): string | undefined {
  const isSame = (other: string): boolean => other.toLowerCase() === key.toLowerCase();
  const names = Object.keys(fields);
  const name = names.find(isSame);
  if (name === undefined) {
    problems.push(unknownName("unknown_field", [...path, key], "strategy field", key, names));
  } else if (Object.keys(given).filter(isSame).length > 1) {
    const message = `${describeValue(name)} appears twice, in different letter case.`;
    problems.push({ code: "duplicate_key", path: [...path, key], message });
  }
  return name;
}

function readValue(found: unknown, field: StrategyField): string | number | undefined {
  if (field.kind === "choice") return matchValue(found, field.values);
  return isOnScale(found, 100) ? found : undefined;
}

function problemOf(found: unknown, field: StrategyField, path: Path): Problem {
  return field.kind === "choice"
    ? valueProblem(path, found, field.values)
    : scaleProblem(path, found, 100);
}
