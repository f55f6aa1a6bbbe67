import { dictionary, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import type {
  ChoiceDefinition,
  Condition,
  Effect,
  HeaderDefinition,
  PageDefinition,
} from "./definition.js";

const LARGEST_NUMBER = 1_000_000;

function whole(least = 0, most = LARGEST_NUMBER): Schema<number> {
  return z.int().check(z.gte(least), z.lte(most));
}

function name(): Schema<string> {
  return z.string().check(z.minLength(1));
}

function pageId(): Schema<string | number> {
  return z.union([z.int(), name()]);
}

function conditionSchema(): Schema<Condition> {
  const subject = z.optional(name());
  const bound = z.optional(z.int());
  const condition: Schema<Condition> = z.union([
    name(),
    z.strictObject({
      get all() {
        return z.optional(z.array(condition));
      },
      get any() {
        return z.optional(z.array(condition));
      },
      get not() {
        return z.optional(condition);
      },
      flag: subject,
      item: subject,
      spell: subject,
      occupation: subject,
      counter: subject,
      skill: subject,
      characteristic: subject,
      resource: z.optional(z.enum(["luck", "magic_points", "damage"])),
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
  ) => z.strictObject({ action: z.enum(actions), condition: z.optional(condition), ...fields });
  const signed = whole(-LARGEST_NUMBER);
  return z.discriminatedUnion("action", [
    effect(
      ["take_damage", "heal_damage", "spend_luck", "restore_luck", "spend_magic", "restore_magic"],
      { amount: whole() },
    ),
    effect(["set-occupation"], { value: name() }),
    effect(["gain_skill"], { skill: name(), spell: z.optional(z.boolean()) }),
    effect(["set_skill"], { skill: name(), value: whole() }),
    effect(["set_characteristic"], { characteristic: name(), value: whole() }),
    effect(["apply_bonus", "apply_penalty"], { skill: name(), duration: z.optional(whole(1)) }),
    effect(["add_inventory", "remove_inventory"], {
      item: name(),
      category: z.optional(z.enum(["equipment", "weapons"])),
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
  const text = z.optional(z.string());
  const goto = z.optional(pageId());
  const result = z.union([pageId(), z.strictObject({ text, effects, goto })]);
  const level = z.optional(result);
  const dice = z.optional(z.union([z.boolean(), whole()]));
  const opponent = z.union([whole(), z.strictObject({ full: whole(), half: z.optional(whole()) })]);
  const path = {
    text,
    requires: z.optional(condition),
    refusal_text: text,
    "set-occupation": z.optional(name()),
    effects,
    goto,
    roll: z.optional(name()),
    luck_roll: z.optional(z.boolean()),
    opposed_roll: z.optional(name()),
    opponent_skill: z.optional(opponent),
    difficulty: z.optional(z.enum(["normal", "regular", "hard"])),
    bonus_dice: dice,
    penalty_dice: dice,
    results: z.optional(z.strictObject({ 1: level, 2: level, 3: level, 4: level, 5: level })),
    outcomes: z.optional(z.strictObject({ win: result, lose: result, draw: level })),
  };
  return z.strictObject({
    ...path,
    id: z.optional(name()),
    once: z.optional(z.boolean()),
    show_if: z.optional(condition),
    conditional_on: z.optional(z.enum(["occupation"])),
    paths: z.optional(dictionary(z.strictObject(path))),
  });
}

/** The shape of a page. What pages say about each other is checked in `references.ts`. */
export function pageSchema(): Schema<PageDefinition> {
  const condition = conditionSchema();
  const effects = z.optional(z.array(effectSchema(condition)));
  const conditional = z.strictObject({ text: z.string(), show_if: z.optional(condition) });
  return z.strictObject({
    text: z.union([z.string(), z.array(z.union([z.string(), conditional]))]),
    effects,
    choices: z.optional(z.array(choiceSchema(condition, effects))),
    win: z.optional(z.boolean()),
  });
}

/** The shape of a book with a header. */
export function headerSchema(page: Schema<PageDefinition>): Schema<HeaderDefinition> {
  const names = z.optional(z.array(name()));
  const values = z.optional(dictionary(whole()));
  const signed = whole(-LARGEST_NUMBER);
  const sheet = {
    characteristics: values,
    skills: values,
    magic_points: z.optional(whole()),
    spells: names,
    equipment: names,
    weapons: names,
  };
  const luck = z.optional(z.union([whole(), z.strictObject({ base: whole(), d10: whole(0, 10) })]));
  return z.strictObject({
    $schema: z.optional(z.string()),
    title: z.optional(z.string()),
    id: z.optional(name()),
    start: z.optional(pageId()),
    defeat: z.optional(pageId()),
    ...sheet,
    luck: z.optional(whole()),
    flags: names,
    counters: z.optional(dictionary(z.strictObject({ start: signed, min: signed, max: signed }))),
    occupations: z.optional(dictionary(z.strictObject({ ...sheet, luck }))),
    pages: dictionary(page),
  });
}
