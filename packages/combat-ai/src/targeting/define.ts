import { failIfAny, type Problem } from "@oddsmith/validation";
import { dictionary, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { reject } from "../guards.js";
import { completeProfile, profileSchema } from "../profile/define.js";
import { BUILT_IN_TERMS } from "./lineup.js";
import type { Targeting, TargetingDefinition } from "./types.js";

export function functionSchema(): z.ZodMiniType {
  return z.unknown().check((check) => {
    if (typeof check.value === "function") return;
    check.issues.push({ code: "invalid_type", expected: "function", input: check.value });
  });
}

function definitionSchema(): z.ZodMiniType {
  const reader = functionSchema();
  return z.strictObject({
    id: reader,
    def: reader,
    hp: reader,
    hpMax: reader,
    line: z.optional(reader),
    distance: z.optional(reader),
    hasFled: z.optional(reader),
    untargetable: z.optional(reader),
    taunting: z.optional(reader),
    exclude: z.optional(dictionary(reader)),
    terms: z.optional(dictionary(reader)),
    profile: z.optional(profileSchema()),
  });
}

function reservedTerm(name: string): Problem {
  const message = `"${name}" is a built-in term. Set it in the profile, or choose another name.`;
  return { code: "duplicate_id", path: ["terms", name], message };
}

/** Validates how to target a game's own entities of type `T`, given a context of type `C`. */
export function defineTargeting<T, C = undefined>(
  definition: TargetingDefinition<T, C>,
): Targeting<T, C> {
  validate(definitionSchema(), definition);
  if (Object.hasOwn(definition.exclude ?? {}, "")) reject(["exclude"], "a name for each rule", "");
  const names = Object.keys(definition.terms ?? {});
  failIfAny(
    names.filter((name) => name === "noise" || BUILT_IN_TERMS.includes(name)).map(reservedTerm),
  );
  return { ...definition, profile: completeProfile(definition.profile) };
}
