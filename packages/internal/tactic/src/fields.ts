import {
  describeValue,
  failIfAny,
  hasOwn,
  isRecord,
  type Path,
  type Problem,
} from "@oddsmith/validation";
import {
  checkKeys,
  checkList,
  entriesOf,
  isOnScale,
  notAmong,
  scaleProblem,
  wrongType,
} from "./checks.js";
import { PHASES, STRATEGY_FIELDS, type StrategyFields } from "./strategy.js";

const SLIDER_KEYS = ["kind", "default", "phase", "core", "means"];
const CHOICE_KEYS = [...SLIDER_KEYS, "values"];

/**
 * Declares a game's own strategy fields. Pass the result as `fields` to either tactics package.
 * @example defineFields({ corners: { kind: "choice", values: ["short", "far"], default: "far" } })
 */
export function defineFields<const Fields extends StrategyFields>(fields: Fields): Fields {
  const problems: Problem[] = [];
  checkOwnFields(fields, STRATEGY_FIELDS, problems);
  failIfAny(problems);
  return fields;
}

/** The built-in fields that a game has, followed by its own. */
export function resolveFields(
  ownFields: StrategyFields,
  builtInNames: unknown,
  problems: Problem[],
): StrategyFields {
  const names = checkList(builtInNames, Object.keys(STRATEGY_FIELDS), ["builtInFields"], problems);
  const kept = Object.entries(STRATEGY_FIELDS).filter(([name]) => names.includes(name));
  const builtIn = Object.fromEntries(kept);
  checkOwnFields(ownFields, builtIn, problems);
  return { ...builtIn, ...ownFields };
}

function checkOwnFields(fields: unknown, builtIn: StrategyFields, problems: Problem[]): void {
  for (const [name, field] of entriesOf(fields, ["fields"], problems)) {
    const path = ["fields", name];
    if (hasOwn(builtIn, name)) {
      const advice = 'To replace it, leave it out of a vocabulary\'s "builtInFields".';
      const message = `${describeValue(name)} is a built-in field already. ${advice}`;
      problems.push({ code: "duplicate_id", path, message });
    } else checkField(field, path, problems);
  }
}

function checkField(field: unknown, path: Path, problems: Problem[]): void {
  if (!isRecord(field)) {
    problems.push(wrongType(path, "an object", field));
    return;
  }
  const checkAmong = (key: string, values: readonly string[]): void => {
    problems.push(...notAmong(field[key], values, [...path, key]));
  };
  checkKeys(field, field.kind === "slider" ? SLIDER_KEYS : CHOICE_KEYS, path, problems);
  checkAmong("kind", ["choice", "slider"]);
  if (field.phase !== undefined) checkAmong("phase", PHASES);
  if (field.core !== undefined && typeof field.core !== "boolean") {
    problems.push(wrongType([...path, "core"], "true or false", field.core));
  }
  if (field.kind === "slider" && !isOnScale(field.default, 100)) {
    problems.push(scaleProblem([...path, "default"], field.default, 100));
  }
  if (field.kind !== "choice") return;
  if (isListOfText(field.values)) checkAmong("default", field.values);
  else problems.push(wrongType([...path, "values"], "a list of text, not empty", field.values));
}

function isListOfText(values: unknown): values is string[] {
  return (
    Array.isArray(values) && values.length > 0 && values.every((value) => typeof value === "string")
  );
}
