import { type AttributeNames, resolveAttributes } from "./attributes.js";
import { assertKeys, checked } from "./check.js";
import { type RoleDefinitions, resolveRoles } from "./check-role.js";
import { resolveFields } from "./fields.js";
import { type Meaning, resolveMeanings } from "./meanings.js";
import type { Cell } from "./pitch.js";
import { type PositionNames, resolvePositions } from "./positions.js";
import type { RoleDefinition } from "./roles.js";
import { type NoFields, STRATEGY_FIELDS, type Strategy, type StrategyFields } from "./strategy.js";
import type { Attribute } from "./types.js";

/** A game's own words for football. It is plain JSON, and both tactics packages take it. */
export interface Vocabulary<Fields extends StrategyFields = NoFields> {
  /** The built-in strategy fields that the game has. The default is all of them. */
  readonly builtInFields?: readonly (keyof Strategy)[];
  /** Its own strategy fields. One may take the name of a built-in field that it does not have. */
  readonly fields?: Fields;
  /** Its own roles. One with a built-in name replaces that role. */
  readonly roles?: Readonly<Record<string, RoleDefinition>>;
  /** Its own attributes, each with the built-in ones that it stands for, which may be none. */
  readonly attributes?: Readonly<Record<string, readonly Attribute[]>>;
  /** Its names for positions. A name for several cells suits a player, but not a slot. */
  readonly positions?: Readonly<Record<string, Cell | readonly Cell[]>>;
}

export const VOCABULARY_KEYS: readonly (keyof Vocabulary)[] = [
  "builtInFields",
  "fields",
  "roles",
  "attributes",
  "positions",
];

/** A vocabulary that is checked, and joined with what is built in. */
export interface Terms {
  readonly fields: StrategyFields;
  /** Every field at its default. */
  readonly defaults: Readonly<Record<string, string | number>>;
  /** The built-in fields that the game sets through fields of its own. */
  readonly meanings: ReadonlyMap<string, Meaning>;
  readonly roles: RoleDefinitions;
  readonly attributes: AttributeNames;
  readonly positions: PositionNames;
}

function resolveTerms(vocabulary: Vocabulary<StrategyFields>): Terms {
  const { builtInFields = Object.keys(STRATEGY_FIELDS), fields = {} } = vocabulary;
  const { roles = {}, attributes = {}, positions = {} } = vocabulary;
  const terms = checked([], (check) => {
    const names = {
      fields: resolveFields(fields, builtInFields, check),
      attributes: resolveAttributes(attributes, check.at("attributes")),
      positions: resolvePositions(positions, check.at("positions")),
    };
    return { ...names, roles: resolveRoles(roles, names, check.at("roles")) };
  });
  // Meanings can be read only from fields that have passed their own check.
  const meanings = checked(["fields"], (check) => resolveMeanings(terms.fields, check));
  const defaults = Object.entries(terms.fields).map(([name, field]) => [name, field.default]);
  return { ...terms, defaults: Object.fromEntries(defaults), meanings };
}

const BUILT_IN = /* @__PURE__ */ resolveTerms({});

/** Resolves the vocabulary that is part of some options or settings. Other keys are ignored. */
export function termsOf(vocabulary: Vocabulary<StrategyFields>): Terms {
  const isDeclared = VOCABULARY_KEYS.some((key) => vocabulary[key] !== undefined);
  return isDeclared ? resolveTerms(vocabulary) : BUILT_IN;
}

/** As `termsOf`, but it refuses any key that is neither a vocabulary's nor one of `others`. */
export function termsIn(
  options: Vocabulary<StrategyFields>,
  others: readonly string[] = [],
): Terms {
  assertKeys(options, [...others, ...VOCABULARY_KEYS], ["options"]);
  return termsOf(options);
}

/** Declares a game's vocabulary. Pass it as, or spread it into, either package's options. */
export function defineVocabulary<const Fields extends StrategyFields = NoFields>(
  vocabulary: Vocabulary<Fields>,
): Vocabulary<Fields> {
  assertKeys(vocabulary, VOCABULARY_KEYS);
  termsOf(vocabulary);
  return vocabulary;
}
