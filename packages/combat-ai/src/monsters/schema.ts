import { describeValue, foldName, type Path, type Problem } from "@oddsmith/validation";
import { dictionary, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import type { Focus } from "../targeting/types.js";
import type { Buff, Monster, Target } from "./target.js";

/** The schema of each field of `T`, for building on. */
export type Shape<T> = {
  [Key in keyof T]-?: undefined extends T[Key] ? z.ZodMiniOptional<Schema<T[Key]>> : Schema<T[Key]>;
};

export function idSchema(): Schema<string> {
  return z.string().check(z.minLength(1));
}

export function focusSchema(): Schema<Focus> {
  return dictionary(z.number().check(z.gte(0)));
}

const KNOWN_BUFFS = ["def", "atk", "taunt", "untargetable"];

/** Other types are the game's own, so a stray space or dot would switch a buff off unseen. */
function isCleanBuffType(type: string): boolean {
  return KNOWN_BUFFS.includes(type.toLowerCase()) || !KNOWN_BUFFS.includes(foldName(type));
}

export function buffShape(): Shape<Buff> {
  const isClean = z.refine<string>(isCleanBuffType, {
    error: ({ input }) =>
      `Unknown buff ${describeValue(input)}. Did you mean "${foldName(String(input))}"?`,
    params: { code: "unknown_value" },
  });
  return {
    type: z.string().check(isClean),
    power: z.number(),
    newerTaunts: z.optional(z.int().check(z.gte(0))),
  };
}

export function monsterShape(): Shape<Monster> {
  return {
    def: z.number(),
    hp: z.number(),
    hpMax: z.number().check(z.gt(0)),
    buffs: z.optional(z.array(z.looseObject(buffShape()))),
  };
}

export function targetShape(): Shape<Target> {
  const stats = z.looseObject({ def: z.optional(z.number()) });
  return {
    playerId: idSchema(),
    monster: z.looseObject(monsterShape()),
    heldItem: z.optional(z.nullable(z.looseObject({ stats: z.optional(stats) }))),
    line: z.optional(z.enum(["front", "back"])),
    distance: z.optional(z.number().check(z.gte(0))),
    hasFled: z.optional(z.boolean()),
    untargetable: z.optional(z.boolean()),
    taunting: z.optional(z.boolean()),
  };
}

/** A problem for each id that an earlier entry has too. */
export function repeatedIds(entries: readonly { id: string; path: Path }[]): Problem[] {
  const seen = new Set<string>();
  return entries.flatMap(({ id, path }) => {
    const isRepeat = seen.has(id);
    seen.add(id);
    const message = `${describeValue(id)} appears twice.`;
    return isRepeat ? [{ code: "duplicate_id", path, message }] : [];
  });
}
