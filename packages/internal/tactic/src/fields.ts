import { describeValue, hasOwn } from "@oddsmith/validation";
import { type Check, checked } from "./check.js";
import { PHASES, STRATEGY_FIELDS, type StrategyFields } from "./strategy.js";

const SLIDER_KEYS = ["kind", "default", "phase", "core", "means"];
const CHOICE_KEYS = [...SLIDER_KEYS, "values"];

/**
 * Declares a game's own strategy fields. Pass the result as `fields` to either tactics package.
 * @example defineFields({ corners: { kind: "choice", values: ["short", "far"], default: "far" } })
 */
export function defineFields<const Fields extends StrategyFields>(fields: Fields): Fields {
  checked(["fields"], (check) => checkOwnFields(fields, STRATEGY_FIELDS, check));
  return fields;
}

/** The built-in fields that a game has, followed by its own. */
export function resolveFields(
  ownFields: StrategyFields,
  builtInNames: unknown,
  check: Check,
): StrategyFields {
  const names = check.at("builtInFields").listOf(builtInNames, Object.keys(STRATEGY_FIELDS));
  const kept = Object.entries(STRATEGY_FIELDS).filter(([name]) => names.includes(name));
  const builtIn = Object.fromEntries(kept);
  checkOwnFields(ownFields, builtIn, check.at("fields"));
  return { ...builtIn, ...ownFields };
}

function checkOwnFields(fields: unknown, builtIn: StrategyFields, check: Check): void {
  for (const [name, field] of check.entriesOf(fields)) {
    if (hasOwn(builtIn, name)) {
      const advice = 'To replace it, leave it out of a vocabulary\'s "builtInFields".';
      const message = `${describeValue(name)} is a built-in field already. ${advice}`;
      check.at(name).report("duplicate_id", message);
    } else checkField(field, check.at(name));
  }
}

function checkField(field: unknown, check: Check): void {
  if (!check.isObject(field)) return;
  const { kind, phase, core = false, values } = field;
  check.hasKeys(field, kind === "slider" ? SLIDER_KEYS : CHOICE_KEYS);
  check.at("kind").isOneOf(kind, ["choice", "slider"]);
  if (phase !== undefined) check.at("phase").isOneOf(phase, PHASES);
  if (typeof core !== "boolean") check.at("core").wrongType("true or false", core);
  if (kind === "slider") check.at("default").isOnScale(field.default, 100);
  if (kind !== "choice") return;
  if (isListOfText(values)) check.at("default").isOneOf(field.default, values);
  else check.at("values").wrongType("a list of text, not empty", values);
}

function isListOfText(values: unknown): values is string[] {
  return (
    Array.isArray(values) && values.length > 0 && values.every((value) => typeof value === "string")
  );
}
