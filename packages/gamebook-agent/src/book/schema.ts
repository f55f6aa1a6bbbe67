import { dictionary, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import type {
  Amount,
  ChoiceDefinition,
  ConditionDefinition,
  Effect,
  HeaderDefinition,
  PageDefinition,
} from "./definition.js";

type EffectsSchema = z.ZodMiniOptional<Schema<Effect[]>>;

const LARGEST_NUMBER = 1_000_000;

function whole(least = 0, most = LARGEST_NUMBER): Schema<number> {
  return z.int().check(z.gte(least), z.lte(most));
}

function name(): Schema<string> {
  return z.string().check(z.minLength(1));
}

function amount(least = 0): Schema<Amount> {
  return z.union([whole(least), name()]);
}

function pageId(): Schema<string | number> {
  return z.union([z.int(), name()]);
}

function conditionSchema(): Schema<ConditionDefinition> {
  const subject = z.optional(name());
  const bound = z.optional(z.int());
  const condition: Schema<ConditionDefinition> = z.union([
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

function effectSchema(condition: Schema<ConditionDefinition>): Schema<Effect> {
  const effect = <const Action extends string, Fields extends z.core.$ZodLooseShape>(
    actions: Action[],
    fields: Fields,
  ) => z.strictObject({ action: z.enum(actions), condition: z.optional(condition), ...fields });
  const signed = amount(-LARGEST_NUMBER);
  return z.discriminatedUnion("action", [
    effect(
      ["take_damage", "heal_damage", "spend_luck", "restore_luck", "spend_magic", "restore_magic"],
      { amount: amount() },
    ),
    effect(["set-occupation"], { value: name() }),
    effect(["gain_skill"], { skill: name(), spell: z.optional(z.boolean()) }),
    effect(["set_skill"], { skill: name(), value: amount() }),
    effect(["set_characteristic"], { characteristic: name(), value: amount() }),
    effect(["apply_bonus", "apply_penalty"], { skill: name(), duration: z.optional(whole(1)) }),
    effect(["add_inventory", "remove_inventory"], {
      item: name(),
      category: z.optional(z.enum(["equipment", "weapons"])),
    }),
    effect(["set_flag", "clear_flag"], { flag: name() }),
    effect(["add_counter"], { counter: name(), amount: signed }),
    effect(["spend_counter"], { counter: name(), amount: amount() }),
    effect(["set_counter"], { counter: name(), value: signed }),
  ]);
}

function choiceSchema(
  condition: Schema<ConditionDefinition>,
  effects: EffectsSchema,
): Schema<ChoiceDefinition> {
  const text = z.optional(z.string());
  const goto = z.optional(pageId());
  const result = z.union([pageId(), z.strictObject({ text, effects, goto })]);
  const row = z.strictObject({ when: z.optional(condition), text, effects, goto });
  const level = z.optional(result);
  const dice = z.optional(z.union([z.boolean(), whole()]));
  const opponent = z.union([
    amount(),
    z.strictObject({ full: whole(), half: z.optional(whole()) }),
  ]);
  const path = {
    text,
    requires: z.optional(condition),
    refusal_text: text,
    "set-occupation": z.optional(name()),
    effects,
    goto,
    dice: z.optional(amount(-LARGEST_NUMBER)),
    table: z.optional(z.array(row).check(z.minLength(1))),
    roll: z.optional(name()),
    untrained: z.optional(z.boolean()),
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

/** The shapes of a book with a header, and of a page. `references.ts` checks the names in them. */
export function bookSchemas(): { header: Schema<HeaderDefinition>; page: Schema<PageDefinition> } {
  const condition = conditionSchema();
  const effects = z.optional(z.array(effectSchema(condition)));
  const page = pageSchema(condition, effects);
  return { header: headerSchema(page, condition, effects), page };
}

function pageSchema(
  condition: Schema<ConditionDefinition>,
  effects: EffectsSchema,
): Schema<PageDefinition> {
  const conditional = z.strictObject({ text: z.string(), show_if: z.optional(condition) });
  const text = z.optional(z.string());
  const redirect = z.strictObject({ when: z.optional(condition), text, effects, goto: pageId() });
  return z.strictObject({
    text: z.optional(z.union([z.string(), z.array(z.union([z.string(), conditional]))])),
    effects,
    choices: z.optional(z.array(choiceSchema(condition, effects))),
    win: z.optional(z.boolean()),
    redirect: z.optional(z.array(redirect)),
    scene: z.optional(name()),
    with: z.optional(dictionary(z.union([z.number(), z.string()]))),
  });
}

function headerSchema(
  page: Schema<PageDefinition>,
  condition: Schema<ConditionDefinition>,
  effects: EffectsSchema,
): Schema<HeaderDefinition> {
  const text = z.optional(z.string());
  const redirect = z.strictObject({ when: condition, text, effects, goto: pageId() });
  const names = z.optional(z.array(name()));
  const values = z.optional(dictionary(whole()));
  const bound = z.optional(whole(-LARGEST_NUMBER));
  const flag = z.optional(z.boolean());
  const counter = z.strictObject({
    start: amount(-LARGEST_NUMBER),
    min: bound,
    max: bound,
    hidden: flag,
  });
  const scene = z.strictObject({
    with: z.optional(dictionary(z.union([z.number(), z.string(), z.null()]))),
    start: z.optional(pageId()),
    pages: dictionary(page),
  });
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
    title: text,
    objective: text,
    id: z.optional(name()),
    start: z.optional(pageId()),
    defeat: z.optional(pageId()),
    sheet: flag,
    ...sheet,
    luck: z.optional(whole()),
    flags: names,
    counters: z.optional(dictionary(counter)),
    occupations: z.optional(dictionary(z.strictObject({ ...sheet, luck }))),
    redirect: z.optional(z.array(redirect)),
    scenes: z.optional(dictionary(scene)),
    pages: dictionary(page),
  });
}
