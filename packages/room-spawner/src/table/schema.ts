import { dictionary, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { AMOUNT_LIMIT, PACK_LIMIT, WEIGHT_LIMIT } from "../limits.js";
import { placementSchema, roomSizeSchema } from "../placement/schema.js";
import type { Range, TableDefinition, TypeDefinition } from "./types.js";

function whole(least: number, most: number): Schema<number> {
  return z.int().check(z.gte(least), z.lte(most));
}

function numberOrRange(least: number, most: number): Schema<number | Range> {
  const bound = whole(least, most);
  const isOrdered = z.refine<number | Range>(
    (value) => typeof value === "number" || value.min <= value.max,
    {
      error: ({ input }) => `The minimum is above the maximum in ${JSON.stringify(input)}.`,
      params: { code: "min_above_max" },
    },
  );
  return z.union([bound, z.strictObject({ min: bound, max: bound })]).check(isOrdered);
}

/** An optional field, with the text that an editor shows for it. */
function field<T>(schema: Schema<T>, description: string): z.ZodMiniOptional<Schema<T>> {
  return z.optional(schema).check(z.describe(description));
}

const amount = whole(0, AMOUNT_LIMIT);
const names = z.array(z.string());

const typeSchema: Schema<TypeDefinition> = z.strictObject({
  weight: field(z.number().check(z.gte(0), z.lte(WEIGHT_LIMIT)), "Its share of the draws."),
  cost: field(amount, "What it takes from a budget."),
  cap: field(amount, "The most that may be alive in one room."),
  groups: field(names, "The groups whose caps it counts toward."),
  pack: field(numberOrRange(1, PACK_LIMIT), "How many come together when it is drawn."),
  guaranteed: field(amount, "How many every room starts with."),
  replacements: field(names, "What comes instead when a cap blocks it."),
  stats: field(dictionary(z.unknown()), "The game's own fields, copied to each enemy."),
});

const groupSchema = z.strictObject({
  cap: field(amount, "The most that may be alive in one room, all its types together."),
});

/** A table as a file holds it: `extends` is a name. */
export const tableSchema: Schema<TableDefinition> = z.strictObject({
  $schema: z.optional(z.string()),
  extends: field(z.string(), "The table to inherit from."),
  count: field(numberOrRange(0, AMOUNT_LIMIT), "How many enemies a room gets."),
  budget: field(numberOrRange(0, AMOUNT_LIMIT), "How much a room's enemies may cost together."),
  types: field(dictionary(typeSchema), "The types of enemy, by name."),
  groups: field(dictionary(groupSchema), "Types that are counted together, by name."),
  room: field(roomSizeSchema, "The room's size. Without it, enemies get no positions."),
  placement: field(placementSchema, "Where enemies may stand."),
});
