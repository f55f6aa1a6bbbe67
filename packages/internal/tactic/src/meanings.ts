// A game's own instructions, put in terms of the built-in ones that the diagnosis rules read.
import { describeValue, hasOwn, own } from "@oddsmith/validation";
import type { Check } from "./check.js";
import {
  bandOrChoice,
  STRATEGY_FIELDS,
  type StrategyField,
  type StrategyFields,
  valuesOf,
} from "./strategy.js";

type Value = string | number;

/** How one built-in field follows from a field of the game's own. */
export interface Meaning {
  /** The name of the game's field. */
  readonly source: string;
  /** The built-in field's value, for each value or band of the game's. */
  readonly values: ReadonlyMap<string, Value>;
}

/** Checks each field's `means`, and gives the meaning of every built-in field that they set. */
export function resolveMeanings(fields: StrategyFields, check: Check): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  for (const [source, field] of Object.entries(fields)) {
    if (field.means === undefined) continue;
    const means = check.at(source).at("means");
    for (const [name, builtIn] of checkMeans(field, means)) {
      const rival = name !== source && hasOwn(fields, name) ? name : meanings.get(name)?.source;
      if (rival !== undefined) {
        const advice = rival === name ? ' Leave it out of "builtInFields".' : "";
        const message = `The field ${describeValue(rival)} sets ${describeValue(name)} already.${advice}`;
        means.report("duplicate_id", message);
      }
      meanings.set(name, { source, values: mapValues(field, name, builtIn, name === source) });
    }
  }
  return meanings;
}

/** An unmapped value means the default, unless the built-in field of this name has that value. */
function mapValues(
  field: StrategyField,
  name: string,
  builtIn: StrategyField,
  isNamesake: boolean,
): Map<string, Value> {
  const kept = isNamesake && builtIn.kind === "choice" ? builtIn.values : [];
  return new Map(
    valuesOf(field).map((value) => {
      const mapped = own<Value>(own(field.means ?? {}, value) ?? {}, name);
      return [value, mapped ?? (kept.includes(value) ? value : builtIn.default)];
    }),
  );
}

/** Reports what is wrong with a field's `means`, and gives the built-in fields that it names. */
function checkMeans(field: StrategyField, check: Check): Map<string, StrategyField> {
  const named = new Map<string, StrategyField>();
  if (!check.hasKeys(field.means, valuesOf(field))) return named;
  for (const [ownValue, settings] of Object.entries(field.means)) {
    if (!check.at(ownValue).hasKeys(settings, Object.keys(STRATEGY_FIELDS))) continue;
    for (const [name, value] of Object.entries(settings)) {
      const builtIn = own(STRATEGY_FIELDS, name);
      if (!builtIn) continue;
      const setting = check.at(ownValue).at(name);
      if (builtIn.kind === "choice") setting.isOneOf(value, builtIn.values);
      else setting.isOnScale(value, 100);
      named.set(name, builtIn);
    }
  }
  return named;
}

/** A strategy in the game's own fields, with the built-in ones that those set. */
export function withMeanings<Strategy extends Readonly<Record<string, Value>>>(
  strategy: Strategy,
  meanings: ReadonlyMap<string, Meaning>,
): Strategy {
  const meant = [...meanings].map(([name, { source, values }]) => [
    name,
    values.get(bandOrChoice(strategy[source] ?? "")),
  ]);
  return { ...strategy, ...Object.fromEntries(meant) };
}
