// The parts of RPG Maker's database that a battle depends on. MV and MZ write them alike.
import * as z from "zod/mini";

/** Numeric fields, by name. */
type Numbers<Name extends string> = Readonly<Record<Name, number>>;

export type Trait = Numbers<"code" | "dataId" | "value">;
export type Effect = Numbers<"code" | "dataId" | "value1" | "value2">;
export type EnemyAction = Numbers<
  "skillId" | "rating" | "conditionType" | "conditionParam1" | "conditionParam2"
>;

export interface Named {
  readonly id: number;
  readonly name: string;
}

export interface WithTraits extends Named {
  readonly traits: readonly Trait[];
}

export interface Equipment extends WithTraits, Partial<Numbers<"wtypeId" | "atypeId">> {
  readonly etypeId: number;
  readonly params: readonly number[];
}

/** A skill or an item. */
export interface Usable
  extends Named,
    Numbers<"scope" | "occasion" | "speed" | "successRate" | "repeats" | "tpGain" | "hitType"> {
  readonly damage: Numbers<"type" | "elementId" | "variance"> & {
    readonly formula: string | number;
    readonly critical: boolean;
  };
  readonly effects: readonly Effect[];
}

export type Skill = Usable & Numbers<"stypeId" | "mpCost" | "tpCost" | `requiredWtypeId${1 | 2}`>;

export interface State
  extends WithTraits,
    Numbers<"restriction" | "autoRemovalTiming" | "minTurns" | "maxTurns" | "chanceByDamage"> {
  readonly removeByDamage: boolean;
  readonly removeByRestriction: boolean;
}

export interface Troop extends Named {
  readonly members: readonly { readonly enemyId: number; readonly hidden?: boolean }[];
  readonly pages: readonly {
    readonly conditions: Readonly<Record<string, unknown>>;
    readonly list: readonly Numbers<"code">[];
  }[];
}

/** By the name of its file, what one entry holds. */
export interface Entries {
  Actors: WithTraits &
    Numbers<"classId" | "initialLevel" | "maxLevel"> & { equips: (number | null)[] };
  Classes: WithTraits & { params: (number | null)[][]; learnings: Numbers<"level" | "skillId">[] };
  Weapons: Equipment;
  Armors: Equipment;
  Enemies: WithTraits & Numbers<"exp" | "gold"> & { params: number[]; actions: EnemyAction[] };
  Troops: Troop;
  Skills: Skill;
  Items: Usable & { consumable: boolean };
  States: State;
}

/** What System.json holds. Only MZ has a `battleSystem`. */
export interface System {
  readonly gameTitle?: string;
  readonly partyMembers: readonly number[];
  readonly elements: readonly (string | null)[];
  readonly equipTypes: readonly (string | null)[];
  readonly optSlipDeath?: boolean;
  readonly battleSystem?: number;
}

function numbers<Name extends string>(...names: Name[]): Record<Name, z.ZodMiniNumber> {
  return Object.fromEntries(names.map((name) => [name, z.number()])) as Record<
    Name,
    z.ZodMiniNumber
  >;
}

function listOf<Name extends string>(...names: Name[]): z.ZodMiniType<Numbers<Name>[]> {
  return z.array(z.object(numbers(...names))) as z.ZodMiniType<Numbers<Name>[]>;
}

const named = { id: z.int(), name: z.string() };
const withTraits = { ...named, traits: listOf("code", "dataId", "value") };
const params = z.array(z.number()).check(z.minLength(8));
const usable = {
  ...named,
  ...numbers("scope", "occasion", "speed", "successRate", "repeats", "tpGain", "hitType"),
  damage: z.object({
    ...numbers("type", "elementId", "variance"),
    formula: z.union([z.string(), z.number()]),
    critical: z.boolean(),
  }),
  effects: listOf("code", "dataId", "value1", "value2"),
};

export const ENTRIES: { readonly [File in keyof Entries]: z.ZodMiniType<Entries[File]> } = {
  Actors: z.object({
    ...withTraits,
    ...numbers("classId", "initialLevel", "maxLevel"),
    equips: z.array(z.nullable(z.number())),
  }),
  Classes: z.object({
    ...withTraits,
    params: z.array(z.array(z.nullable(z.number()))).check(z.minLength(8)),
    learnings: listOf("level", "skillId"),
  }),
  Weapons: z.object({ ...withTraits, params, ...numbers("etypeId", "wtypeId") }),
  Armors: z.object({ ...withTraits, params, ...numbers("etypeId", "atypeId") }),
  Enemies: z.object({
    ...withTraits,
    ...numbers("exp", "gold"),
    params,
    actions: listOf("skillId", "rating", "conditionType", "conditionParam1", "conditionParam2"),
  }),
  Troops: z.object({
    ...named,
    members: z.array(z.object({ enemyId: z.number(), hidden: z.optional(z.boolean()) })),
    pages: z.array(z.object({ conditions: z.looseObject({}), list: listOf("code") })),
  }),
  Skills: z.object({
    ...usable,
    ...numbers("stypeId", "mpCost", "tpCost", "requiredWtypeId1", "requiredWtypeId2"),
  }),
  Items: z.object({ ...usable, consumable: z.boolean() }),
  States: z.object({
    ...withTraits,
    ...numbers("restriction", "autoRemovalTiming", "minTurns", "maxTurns", "chanceByDamage"),
    removeByDamage: z.boolean(),
    removeByRestriction: z.boolean(),
  }),
};

export const SYSTEM: z.ZodMiniType<System> = z.object({
  gameTitle: z.optional(z.string()),
  partyMembers: z.array(z.number()),
  elements: z.array(z.nullable(z.string())),
  equipTypes: z.array(z.nullable(z.string())),
  optSlipDeath: z.optional(z.boolean()),
  battleSystem: z.optional(z.number()),
});

/** The state of having fallen. */
export const KNOCKOUT = 1;

/** The `code` of each trait that matters in a battle. */
export const TRAIT = {
  elementRate: 11,
  debuffRate: 12,
  stateRate: 13,
  stateResist: 14,
  param: 21,
  exParam: 22,
  spParam: 23,
  attackElement: 31,
  attackState: 32,
  attackSpeed: 33,
  attackTimes: 34,
  attackSkill: 35,
  addSkillType: 41,
  sealSkillType: 42,
  addSkill: 43,
  sealSkill: 44,
  weaponType: 51,
  armorType: 52,
  sealSlot: 54,
  dualWield: 55,
  extraAction: 61,
  flag: 62,
} as const;

/** The `code` of each effect of a skill or an item. */
export const EFFECT = {
  recoverHp: 11,
  recoverMp: 12,
  gainTp: 13,
  addState: 21,
  removeState: 22,
  addBuff: 31,
  addDebuff: 32,
  removeBuff: 33,
  removeDebuff: 34,
  escape: 41,
  grow: 42,
  learnSkill: 43,
  commonEvent: 44,
} as const;

/** The `dataId`s of the traits that have some, under the names that the engine gives them. */
export const PARAMS: readonly string[] = ["mhp", "mmp", "atk", "def", "mat", "mdf", "agi", "luk"];
export const EX_PARAMS: readonly string[] = "hit eva cri cev mev mrf cnt hrg mrg trg".split(" ");
export const SP_PARAMS: readonly string[] = "tgr grd rec pha mcr tcr pdr mdr".split(" ");
export const FLAGS: readonly string[] = ["autoBattle", "guarding", "substitute", "keepsTp"];

/** The ids that the traits of one kind name. */
export function idsOf(traits: readonly Trait[], code: number): number[] {
  return traits.filter((trait) => trait.code === code).map(({ dataId }) => dataId);
}
