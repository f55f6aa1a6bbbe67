import { dictionary, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { FORMAT, VERSION } from "./experience.js";
import { TACTIC_SLOT_LIMIT } from "./slots.js";

/** A save keeps keys that we do not know. Settings in code refuse them, as likely misspellings. */
type ObjectSchema = typeof z.looseObject | typeof z.strictObject;

const between = (min: number, max: number) => z.number().check(z.gte(min), z.lte(max));
const positive = () => z.number().check(z.gt(0), z.lte(1_000_000));

function settingsWith(object: ObjectSchema): Schema<unknown> {
  const baseline = object({ min: between(0, 1), max: between(0, 1) }).check(
    z.refine<{ min: number; max: number }>(({ min, max }) => min <= max, {
      error: "Expected min to be at most max.",
      params: { code: "out_of_range" },
    }),
  );
  const weights = object({
    strategy: z.optional(between(0, 1)),
    sectors: z.optional(between(0, 1_000)),
    shape: z.optional(between(0, 1_000)),
    cells: z.optional(between(0, 1_000)),
    core: z.optional(positive()),
  }).check(
    z.refine<Record<string, unknown>>(
      ({ sectors, shape, cells }) => sectors !== 0 || shape !== 0 || cells !== 0,
      {
        error: "Expected sectors, shape or cells to be above 0.",
        params: { code: "out_of_range" },
      },
    ),
  );
  const ends = z.optional(
    object({ unfamiliar: z.optional(between(0, 100)), mastered: z.optional(between(0, 100)) }),
  );
  const modifiers = object({
    neutral: z.optional(z.number().check(z.gt(0), z.lt(1))),
    execution: ends,
    passing: ends,
    dangerousTurnovers: ends,
  });
  return object({
    halfLife: z.optional(positive()),
    baseline: z.optional(baseline),
    weights: z.optional(weights),
    trainingDay: z.optional(between(0, 1_000)),
    sliderReach: z.optional(between(0, 16)),
    fade: z.optional(between(0, 1)),
    decayHalfLife: z.optional(positive()),
    modifiers: z.optional(modifiers),
    builtInFields: z.optional(z.array(z.string())),
    fields: z.optional(dictionary(z.looseObject({ kind: z.enum(["choice", "slider"]) }))),
    roles: z.optional(dictionary(z.looseObject({}))),
    attributes: z.optional(dictionary(z.array(z.string()))),
    positions: z.optional(dictionary(z.union([z.string(), z.array(z.string())]))),
  });
}

export function settingsSchema(): Schema<unknown> {
  return settingsWith(z.strictObject);
}

/** Tactics and the vocabulary are checked in full after this, by the code that reads them. */
export function clubSchema(): Schema<unknown> {
  const tactic = z.looseObject({
    name: z.nullish(z.string()),
    formation: z.union([z.string(), z.number(), z.array(z.unknown())]),
    strategy: z.nullish(z.looseObject({})),
  });
  return z.looseObject({
    format: z.literal(FORMAT),
    version: z.literal([1, VERSION]),
    clubId: z.string().check(z.minLength(1)),
    settings: settingsWith(z.looseObject),
    slots: z.array(z.nullable(tactic)).check(z.maxLength(TACTIC_SLOT_LIMIT)),
    activeSlot: z.int().check(z.gte(0), z.lt(TACTIC_SLOT_LIMIT)),
    exposure: dictionary(z.number().check(z.gte(0))),
  });
}
