import { type Check, isOnScale } from "./check.js";
import { ATTRIBUTES, type Attribute } from "./types.js";

/** A game's attributes, and how they map to the built-in ones that rules and roles name. */
export interface AttributeNames {
  /** Each attribute that a player may have, with the built-in ones that it stands for. */
  readonly meanings: ReadonlyMap<string, readonly Attribute[]>;
  /** Each name that a rule or a role may use, with the attributes to read for it. */
  readonly sources: ReadonlyMap<string, readonly string[]>;
}

/** A built-in attribute that nothing stands for is still there under its own name. */
export function resolveAttributes(given: unknown, check: Check): AttributeNames {
  const meanings = new Map<string, readonly Attribute[]>();
  for (const [name, list] of check.entriesOf(given)) {
    const listed = check.at(name).listOf(list, ATTRIBUTES);
    const standsFor = ATTRIBUTES.filter((builtIn) => builtIn === name || listed.includes(builtIn));
    meanings.set(name, standsFor);
  }
  const sources = new Map([...meanings.keys()].map((name) => [name, [name]]));
  const declared = [...meanings];
  for (const builtIn of ATTRIBUTES) {
    const standIns = declared.filter(([, list]) => list.includes(builtIn)).map(([name]) => name);
    if (standIns.length === 0) meanings.set(builtIn, [builtIn]);
    sources.set(builtIn, standIns.length > 0 ? standIns : [builtIn]);
  }
  return { meanings, sources };
}

/** The game's attributes to read for these names, each once. */
export function sourcesOf(names: readonly string[], { sources }: AttributeNames): string[] {
  const found: string[] = [];
  for (const name of names) {
    for (const source of sources.get(name) ?? [name]) {
      if (!found.includes(source)) found.push(source);
    }
  }
  return found;
}

/** Reports each unknown attribute, and each value that is not from 0 to 1. */
export function checkAttributes(
  attributes: unknown,
  { meanings }: AttributeNames,
  check: Check,
): void {
  if (!check.isObject(attributes)) return;
  for (const name in attributes) {
    const value = attributes[name];
    if (!meanings.has(name)) {
      check.at(name).unknownName("unknown_field", "attribute", name, meanings.keys());
    } else if (value != null && !isOnScale(value, 1)) {
      // Only a bad value gets a path, since this loop is a large part of a diagnosis.
      check.at(name).isOnScale(value, 1);
    }
  }
}
