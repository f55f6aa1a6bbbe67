import { dictionary, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import {
  buffShape,
  focusSchema,
  idSchema,
  monsterShape,
  type Shape,
  targetShape,
} from "../monsters/schema.js";
import { profileSchema, settingSchemas } from "../profile/define.js";
import { functionSchema } from "../targeting/define.js";
import type { Effect } from "./rules.js";
import type { Action, Encounter, EncounterDefinition, TimedBuff } from "./types.js";

const SIDE_LIMIT = 100;
const ATTACK_LIMIT = 100;

/** Keeps the sum of a hundred rewards an exact integer. */
const AMOUNT_LIMIT = 1e12;

function counter(): Schema<number> {
  return z.int().check(z.gte(1));
}

function buffSchema(): Schema<TimedBuff> {
  return z.looseObject({ ...buffShape(), rounds: z.optional(counter()) });
}

function thresholdsSchema(): Schema<number[]> {
  return z.array(z.number().check(z.gt(0), z.lt(1)));
}

function sidesShape(): Shape<Pick<EncounterDefinition, "kind" | "players" | "enemies">> {
  const amounts = z.optional(dictionary(z.int().check(z.gte(0), z.lte(AMOUNT_LIMIT))));
  const buffs = z.optional(z.array(buffSchema()));
  const monster = z.looseObject({ ...monsterShape(), atk: z.number(), buffs });
  const player = z.looseObject({ ...targetShape(), monster, skills: amounts, items: amounts });
  const attacks = z.optional(z.int().check(z.gte(1), z.lte(ATTACK_LIMIT)));
  const enemy = z.looseObject({ id: idSchema(), monster, attacks, rewards: amounts });
  return {
    kind: z.enum(["wild", "group", "boss"]),
    players: z.array(player).check(z.minLength(1), z.maxLength(SIDE_LIMIT)),
    enemies: z.array(enemy).check(z.minLength(1), z.maxLength(SIDE_LIMIT)),
  };
}

export function definitionSchema(): Schema<EncounterDefinition> {
  return z.strictObject({
    $schema: z.optional(z.string()),
    ...sidesShape(),
    profile: z.optional(profileSchema()),
    phaseThresholds: z.optional(thresholdsSchema()),
  });
}

export function saveSchema(): Schema<Encounter> {
  return z.looseObject({
    format: z.literal("oddsmith/encounter"),
    version: z.literal(1),
    ...sidesShape(),
    profile: z.looseObject(settingSchemas()),
    phaseThresholds: thresholdsSchema(),
    round: counter(),
    phase: counter(),
    acted: z.array(idSchema()),
    recentTargets: focusSchema(),
    outcome: z.nullable(z.enum(["won", "lost", "fled"])),
    rewardsPaid: z.boolean(),
    rng: z.array(z.int()),
  });
}

export function stepOptionsSchema(): z.ZodMiniType {
  const rule = z.optional(functionSchema());
  const named = z.optional(dictionary(functionSchema()));
  const ability = z.object({ aim: z.enum(["enemy", "ally", "self"]), effects: functionSchema() });
  const rules = z.strictObject({
    hitChance: rule,
    damage: rule,
    fleeChance: rule,
    skills: z.optional(dictionary(ability)),
    items: z.optional(dictionary(ability)),
    targeting: z.optional(z.strictObject({ terms: named, exclude: named, distance: rule })),
  });
  return z.strictObject({ rules: z.optional(rules) });
}

export function effectsSchema(): Schema<Effect[]> {
  const target = idSchema();
  const amount = z.number().check(z.gte(0));
  return z.array(
    z.discriminatedUnion("kind", [
      z.strictObject({ kind: z.enum(["damage", "heal"]), target, amount }),
      z.strictObject({ kind: z.literal("buff"), target, buff: buffSchema() }),
    ]),
  );
}

export function actionSchema(): Schema<Action> {
  const playerId = idSchema();
  const target = z.optional(idSchema());
  return z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("attack"), playerId, target }),
    z.strictObject({ kind: z.enum(["skill", "item"]), playerId, name: z.string(), target }),
    z.strictObject({ kind: z.literal("flee"), playerId }),
  ]);
}
