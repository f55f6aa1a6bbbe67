import { dictionary, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import type { Move } from "../battle/move.js";
import { BUFF } from "../battle/step-schemas.js";
import type { BattleProfile, Encounter, EncounterDefinition } from "../battle/types.js";
import { buffShape, focusSchema, idSchema, monsterShape, targetShape } from "../monsters/schema.js";
import { PROFILE_NAMES, settingSchemas } from "../profile/define.js";

const SIDE_LIMIT = 100;
const ATTACK_LIMIT = 100;
const LIST_LIMIT = 100;

/** Keeps the sum of a hundred rewards an exact integer. */
const AMOUNT_LIMIT = 1e12;

const counter = z.int().check(z.gte(1));
const count = z.int().check(z.gte(0));
const formula = z.union([z.string(), z.number()]);
const thresholds = z.array(z.number().check(z.gt(0), z.lt(1)));

const moveBuff = z.strictObject({
  type: buffShape().type,
  power: z.optional(formula),
  rounds: z.optional(counter),
  on: z.optional(z.enum(["target", "actor"])),
});

const move: Schema<Move> = z.partial(
  z.strictObject({
    aim: z.enum(["enemy", "ally", "self"]),
    all: z.boolean(),
    when: z.union([z.string(), z.boolean()]),
    weight: formula,
    hit: formula,
    damage: formula,
    heal: formula,
    buffs: z.array(moveBuff).check(z.maxLength(LIST_LIMIT)),
    cooldown: count,
    uses: count,
  }),
);

const pickFormulas = { weight: z.optional(formula), terms: z.optional(dictionary(formula)) };

const profile: Schema<BattleProfile> = z.union([
  z.enum(PROFILE_NAMES),
  z.partial(z.strictObject({ ...settingSchemas(), ...pickFormulas })),
]);

/** What version 2 added to each side. In version 1 these names were a game's own. */
function addedShapes(): { member: z.core.$ZodShape; enemy: z.core.$ZodShape } {
  const { hasFled, untargetable, taunting } = targetShape();
  const stats = z.looseObject({ atk: z.optional(z.number()), def: z.optional(z.number()) });
  const member = {
    heldItem: z.optional(z.nullable(z.looseObject({ stats: z.optional(stats) }))),
    moves: z.optional(dictionary(move)),
    moveState: z.optional(dictionary(z.strictObject({ used: count, wait: count }))),
  };
  return { member, enemy: { hasFled, untargetable, taunting, profile: z.optional(profile) } };
}

function sidesShape(version: number): z.core.$ZodShape {
  const added = version === 1 ? undefined : addedShapes();
  const amounts = z.optional(dictionary(count.check(z.lte(AMOUNT_LIMIT))));
  const buffs = z.optional(z.array(BUFF));
  const monster = z.looseObject({ ...monsterShape(), atk: z.number(), buffs });
  const attacks = z.optional(counter.check(z.lte(ATTACK_LIMIT)));
  const side = (shape: z.core.$ZodShape): z.ZodMiniType =>
    z
      .array(z.looseObject({ ...shape, ...added?.member }))
      .check(z.minLength(1), z.maxLength(SIDE_LIMIT));
  return {
    kind: z.enum(["wild", "group", "boss"]),
    players: side({ ...targetShape(), monster, skills: amounts, items: amounts }),
    enemies: side({ id: idSchema(), monster, attacks, rewards: amounts, ...added?.enemy }),
  };
}

export const DEFINITION = z.strictObject({
  $schema: z.optional(z.string()),
  ...sidesShape(2),
  profile: z.optional(profile),
  phaseThresholds: z.optional(thresholds),
  initiative: z.optional(formula),
  recentTargets: z.optional(focusSchema()),
}) as z.ZodMiniType as Schema<EncounterDefinition>;

export function saveSchema(version: number): Schema<Encounter> {
  const initiative = { initiative: z.optional(formula), order: z.optional(z.array(idSchema())) };
  return z.looseObject({
    format: z.literal("oddsmith/encounter"),
    version: z.literal(version),
    ...sidesShape(version),
    profile: z.looseObject({ ...settingSchemas(), ...pickFormulas }),
    phaseThresholds: thresholds,
    ...(version > 1 && initiative),
    round: counter,
    phase: counter,
    acted: z.array(idSchema()),
    recentTargets: focusSchema(),
    outcome: z.nullable(z.enum(["won", "lost", "fled"])),
    rewardsPaid: z.boolean(),
    rng: z.array(z.int()),
  }) as z.ZodMiniType as Schema<Encounter>;
}
