import { ATTRIBUTES, CELLS, SLOT_LIMIT } from "@oddsmith/tactic";
import * as z from "zod/mini";
import { ROLE_AXES, ROLES, STRATEGY_FIELDS } from "../src/index.js";

// `loadTactic` runs plain guards for speed. This schema, for editors, is built from the same tables.

const upTo = (max) => z.number().check(z.gte(0), z.lte(max));

function optionalFields(entries) {
  return z.partial(z.strictObject(Object.fromEntries(entries)));
}

const player = z.looseObject({
  id: z.union([z.string(), z.number()]),
  name: z.string(),
  positions: z.optional(z.array(z.string())),
  attributes: z.optional(optionalFields(ATTRIBUTES.map((name) => [name, upTo(1)]))),
  overall: z.optional(upTo(1)),
  foot: z.optional(z.string()),
  fitness: z.optional(z.number()),
  unavailable: z.optional(z.union([z.boolean(), z.string()])),
});

const axes = optionalFields(Object.entries(ROLE_AXES).map(([axis, all]) => [axis, z.enum(all)]));

const slot = z.strictObject({
  cell: z.enum(CELLS),
  role: z.optional(z.union([z.enum(Object.keys(ROLES)), axes])),
  player: z.optional(player),
});

const strategy = optionalFields(
  Object.entries(STRATEGY_FIELDS).map(([name, field]) => [
    name,
    z._default(field.kind === "choice" ? z.enum(field.values) : upTo(100), field.default),
  ]),
);

export const tacticSchema = z.strictObject({
  $schema: z.optional(z.string()),
  name: z.optional(z.string()),
  formation: z.union([z.string(), z.array(slot).check(z.maxLength(SLOT_LIMIT))]),
  strategy: z.optional(strategy),
});
