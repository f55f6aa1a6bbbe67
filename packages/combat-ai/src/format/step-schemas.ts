// What a step is handed. These are built once, since every step needs them.
import { dictionary, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { buffShape, idSchema } from "../monsters/schema.js";
import { functionSchema } from "../targeting/define.js";
import type { Effect } from "./code-rules.js";
import type { TimedBuff } from "./encounter.js";

const id = idSchema();

export const BUFF: Schema<TimedBuff> = z.looseObject({
  ...buffShape(),
  rounds: z.optional(z.int().check(z.gte(1))),
  endsAfterTurn: z.optional(z.boolean()),
});

export const EFFECTS: Schema<Effect[]> = z.array(
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.enum(["damage", "heal"]),
      target: id,
      amount: z.number().check(z.gte(0)),
    }),
    z.strictObject({ kind: z.literal("buff"), target: id, buff: BUFF }),
  ]),
);

const rule = z.optional(functionSchema());
const named = z.optional(dictionary(functionSchema()));
const ability = z.object({ aim: z.enum(["enemy", "ally", "self"]), effects: functionSchema() });

export const RULES: z.ZodMiniType = z.strictObject({
  hitChance: rule,
  damage: rule,
  fleeChance: rule,
  skills: z.optional(dictionary(ability)),
  items: z.optional(dictionary(ability)),
  targeting: z.optional(z.strictObject({ terms: named, exclude: named, distance: rule })),
});
