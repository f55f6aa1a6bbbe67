import { dictionary, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import type {
  ChoiceDefinition,
  Condition,
  Effect,
  HeaderDefinition,
  PageDefinition,
} from "./definition.js";

const { optional, strictObject, union } = z;

const LARGEST_NUMBER = 1_000_000;

function whole(least = 0, most = LARGEST_NUMBER): Schema<number> {
  return z.int().check(z.gte(least), z.lte(most));
}

function name(): Schema<string> {
  return z.string().check(z.minLength(1));
}

function pageId(): Schema<string | number> {
  return union([z.int(), name()]);
}

function conditionSchema(): Schema<Condition> {
  const nested = z.lazy(() => condition);
  const subject = optional(name());
  const bound = optional(z.int());
  const condition: Schema<Condition> = union([
    name(),
    strictObject({
      all: optional(z.array(nested)),
      any: optional(z.array(nested)),
      not: optional(nested),
      flag: subject,
      item: subject,
      spell: subject,
      occupation: subject,
      counter: subject,
      skill: subject,
      characteristic: subject,
      resource: optional(z.enum(["luck", "magic_points", "damage"])),
      at_least: bound,
      at_most: bound,
      equals: bound,
    }),
  ]);
  return condition;
}

function effectSchema(condition: Schema<Condition>): Schema<Effect> {
  const effect = <const Action extends string, Fields extends z.core.$ZodLooseShape>(
    actions: Action[],
    fields: Fields,
  ) => strictObject({ action: z.enum(actions), condition: optional(condition), ...fields });
  const signed = whole(-LARGEST_NUMBER);
  return z.discriminatedUnion("action", [
    effect(
      ["take_damage", "heal_damage", "spend_luck", "restore_luck", "spend_magic", "restore_magic"],
      { amount: whole() },
    ),
    effect(["set-occupation"], { value: name() }),
    effect(["gain_skill"], { skill: name(), spell: optional(z.boolean()) }),
    effect(["set_skill"], { skill: name(), value: whole() }),
    effect(["set_characteristic"], { characteristic: name(), value: whole() }),
    effect(["apply_bonus", "apply_penalty"], { skill: name(), duration: optional(whole(1)) }),
    effect(["add_inventory", "remove_inventory"], {
      item: name(),
      category: optional(z.enum(["equipment", "weapons"])),
    }),
    effect(["set_flag", "clear_flag"], { flag: name() }),
    effect(["add_counter"], { counter: name(), amount: signed }),
    effect(["set_counter"], { counter: name(), value: signed }),
  ]);
}

function choiceSchema(
  condition: Schema<Condition>,
  effects: z.ZodMiniOptional<Schema<Effect[]>>,
): Schema<ChoiceDefinition> {
  const text = optional(z.string());
  const goto = optional(pageId());
  const result = union([pageId(), strictObject({ text, effects, goto })]);
  const level = optional(result);
  const dice = optional(union([z.boolean(), whole()]));
  const opponent = union([whole(), strictObject({ full: whole(), half: optional(whole()) })]);
  const path = {
    text,
    requires: optional(condition),
    refusal_text: text,
    "set-occupation": optional(name()),
    effects,
    goto,
    roll: optional(name()),
    luck_roll: optional(z.boolean()),
    opposed_roll: optional(name()),
    opponent_skill: optional(opponent),
    difficulty: optional(z.enum(["normal", "regular", "hard"])),
    bonus_dice: dice,
    penalty_dice: dice,
    results: optional(strictObject({ 1: level, 2: level, 3: level, 4: level, 5: level })),
    outcomes: optional(strictObject({ win: result, lose: result, draw: level })),
  };
  return strictObject({
    ...path,
    id: optional(name()),
    once: optional(z.boolean()),
    show_if: optional(condition),
    conditional_on: optional(z.enum(["occupation"])),
    paths: optional(dictionary(strictObject(path))),
  });
}

/** The shape of a page. What pages say about each other is checked in `references.ts`. */
export function pageSchema(): Schema<PageDefinition> {
  const condition = conditionSchema();
  const effects = optional(z.array(effectSchema(condition)));
  const conditional = strictObject({ text: z.string(), show_if: optional(condition) });
  return strictObject({
    text: union([z.string(), z.array(union([z.string(), conditional]))]),
    effects,
    choices: optional(z.array(choiceSchema(condition, effects))),
    win: optional(z.boolean()),
  });
}

/** The shape of a book with a header. */
export function headerSchema(page: Schema<PageDefinition>): Schema<HeaderDefinition> {
  const names = optional(z.array(name()));
  const values = optional(dictionary(whole()));
  const signed = whole(-LARGEST_NUMBER);
  const sheet = {
    characteristics: values,
    skills: values,
    magic_points: optional(whole()),
    spells: names,
    equipment: names,
    weapons: names,
  };
  const luck = optional(union([whole(), strictObject({ base: whole(), d10: whole(0, 10) })]));
  return strictObject({
    $schema: optional(z.string()),
    title: optional(z.string()),
    start: optional(pageId()),
    defeat: optional(pageId()),
    ...sheet,
    luck: optional(whole()),
    flags: names,
    counters: optional(dictionary(strictObject({ start: signed, min: signed, max: signed }))),
    occupations: optional(dictionary(strictObject({ ...sheet, luck }))),
    pages: dictionary(page),
  });
}
