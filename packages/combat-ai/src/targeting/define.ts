import { failIfAny, hasOwn, type Path, type Problem } from "@oddsmith/validation";
import { dictionary, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { reject } from "../guards.js";
import { completeProfile, profileSchema } from "../profile/define.js";
import { type Profile, STANDARD_PROFILE } from "../profile/profile.js";
import { builtInTerms } from "./lineup.js";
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
    weight: z.optional(reader),
    exclude: z.optional(dictionary(reader)),
    terms: z.optional(dictionary(reader)),
    profile: z.optional(profileSchema()),
  });
}

/** A problem for each term that has a name that is taken. `path` leads to the terms. */
export function reservedTerms(terms: object, taken: readonly string[], path: Path): Problem[] {
  return Object.keys(terms)
    .filter((name) => name === "noise" || taken.includes(name))
    .map((name) => ({
      code: "duplicate_id",
      path: [...path, name],
      message: `"${name}" is a term already. Set it in the profile, or choose another name.`,
    }));
}

/** A problem for each setting that was changed, though a pick by weight would not read it. */
export function unreadSettings(profile: Profile, path: Path): Problem[] {
  const names = Object.keys(STANDARD_PROFILE) as (keyof Profile)[];
  const message = "A pick by `weight` does not read this setting. Remove one of the two.";
  return names
    .filter((name) => name !== "reach" && `${profile[name]}` !== `${STANDARD_PROFILE[name]}`)
    .map((name) => ({ code: "invalid_value", path: [...path, name], message }));
}

/** Validates how to target a game's own entities of type `T`, given a context of type `C`. */
export function defineTargeting<T, C = undefined>(
  definition: TargetingDefinition<T, C>,
): Targeting<T, C> {
  validate(definitionSchema(), definition);
  const { exclude = {}, terms = {}, weight } = definition;
  if (hasOwn(exclude, "")) reject(["exclude"], "a name for each rule", "");
  const profile = completeProfile(definition.profile);
  failIfAny([
    ...reservedTerms(terms, builtInTerms(weight !== undefined), ["terms"]),
    ...(weight ? unreadSettings(profile, ["profile"]) : []),
  ]);
  return { ...definition, profile };
}
