import { createRng } from "@oddsmith/chance";
import { dictionary, openSave, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { DEFEAT_DAMAGE } from "../book/default-rules.js";
import type { Sheet } from "../book/sheet.js";
import { fieldsOf } from "../book/walk.js";
import { BOOK_ENGINE } from "../engine/engine.js";
import type { GameEvent } from "../engine/events.js";
import { profileFields } from "./character.js";
import { type GameSave, SAVE_FORMAT } from "./save.js";

function count(): Schema<number> {
  return z.int().check(z.gte(0));
}

function modifierFields() {
  return { type: z.enum(["bonus_dice", "penalty_dice"]), skill: z.string(), duration: count() };
}

function sheetSchema(): Schema<Sheet> {
  const names = z.array(z.string());
  return z.looseObject({
    occupation: z.nullable(z.string()),
    characteristics: dictionary(count()),
    skills: dictionary(count()),
    spells: names,
    luck: count(),
    startingLuck: count(),
    magicPoints: count(),
    startingMagicPoints: count(),
    damage: z.int().check(z.gte(0), z.lte(DEFEAT_DAMAGE)),
    modifiers: z.array(z.looseObject(modifierFields())),
    equipment: names,
    weapons: names,
    flags: names,
    counters: dictionary(z.int()),
    taken: names,
  });
}

function eventSchema(): Schema<GameEvent> {
  const event = <const Kind extends string, Fields extends z.core.$ZodLooseShape>(
    kinds: Kind[],
    fields: Fields,
  ) => z.looseObject({ kind: z.enum(kinds), ...fields });
  const text = z.string();
  const value = z.int();
  const decision = { page: text, choice: value, label: text, reason: z.optional(text) };
  const level = z.literal([1, 2, 3, 4, 5]);
  const dice = { value, tens: z.array(value), units: value, total: value, level };
  const code = z.enum([
    "no_such_choice",
    "no_path",
    "requirement_not_met",
    "occupation_already_set",
    "not_enough_luck",
    "not_enough_magic",
    "not_enough_counter",
  ]);
  const resource = z.enum(["luck", "magic_points", "damage"]);
  const refusal = z.looseObject({ code, message: text });
  return z.discriminatedUnion("kind", [
    event(["choice_made"], { ...decision, once: z.optional(text) }),
    event(["choice_refused"], { ...decision, refusal, text }),
    event(["roll"], {
      ...dice,
      skill: text,
      hard: z.boolean(),
      extraDie: z.nullable(z.enum(["bonus", "penalty"])),
      opponent: z.nullable(z.looseObject(dice)),
      outcome: z.enum(["success", "failure", "win", "draw", "lose"]),
    }),
    event(["dice_rolled"], {
      formula: text,
      rolls: z.array(z.looseObject({ dice: text, faces: z.array(value), total: value })),
      total: z.number(),
      counter: z.optional(text),
    }),
    event(["result_text"], { text }),
    event(["page_entered"], { page: text }),
    event(["occupation_set"], { occupation: text, luck: value, luckDice: z.array(value) }),
    event(["resource_changed"], { resource, change: value, value }),
    event(["counter_changed"], { counter: text, change: value, value }),
    event(["skill_set"], { skill: text, value }),
    event(["characteristic_set"], { characteristic: text, value }),
    event(["spell_learned"], { spell: text }),
    event(["modifier_added"], modifierFields()),
    event(["flag_set", "flag_cleared"], { flag: text }),
    event(["item_added", "item_removed"], {
      item: text,
      category: z.enum(["equipment", "weapons"]),
    }),
  ]);
}

/** The shape of a save, by default that of one of our own books. */
export function saveSchema(sheet: Schema<unknown> = sheetSchema()): Schema<GameSave<unknown>> {
  const book = z.looseObject({
    engine: z.string(),
    id: z.optional(z.string()),
    title: z.nullable(z.string()),
    phrases: z.array(z.int()),
  });
  return z.looseObject({
    format: z.literal(SAVE_FORMAT),
    version: z.literal(1),
    book: z.optional(book),
    seed: z.union([z.number(), z.string()]),
    start: z.optional(z.union([z.int(), z.string()])),
    set: z.optional(dictionary(z.number())),
    character: z.looseObject(profileFields()),
    page: z.string(),
    sheet,
    turns: count(),
    rng: z.array(z.int()),
    history: z.array(eventSchema()),
  });
}

/** Validates a parsed save. Fields that this release does not know are kept. */
export function loadGame<State = Sheet>(value: unknown): GameSave<State> {
  const { engine = BOOK_ENGINE } = fieldsOf(fieldsOf(value).book);
  // Only its engine can judge any other sheet, and does so when the game is resumed.
  const schema = engine === BOOK_ENGINE ? saveSchema() : saveSchema(z.unknown());
  const save = openSave(value, { format: SAVE_FORMAT, version: 1, schema });
  // A broken generator is refused now, not at the next roll.
  createRng(save.rng);
  return save as GameSave<State>;
}
