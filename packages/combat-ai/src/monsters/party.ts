import {
  assertBounded,
  failIfAny,
  hasOwn,
  OddsmithError,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import { inspect, type Schema } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import { completeProfile, profileSchema } from "../profile/define.js";
import type { ProfileDefinition } from "../profile/profile.js";
import { TARGET_LIMIT } from "../targeting/integral.js";
import type { Focus, Targeting } from "../targeting/types.js";
import { foreignFields, isSlip } from "./foreign-fields.js";
import { focusSchema, repeatedIds, targetShape } from "./schema.js";
import { monsterTargeting, type Target } from "./target.js";

/** A party file: targets, the hits that they have taken, and the profile of their enemy. */
export interface PartyDefinition {
  readonly targets: readonly Target[];
  readonly recentTargets?: Focus;
  readonly profile?: ProfileDefinition;
}

/** A validated party, ready for `pickTarget`, `pickOdds` and the rest. */
export interface Party {
  readonly targets: readonly Target[];
  readonly targeting: Targeting<Target>;
  readonly focus: Focus;
  /** What targeting does not read, such as a monster's `name` or hits on someone who has left. */
  readonly ignoredFields: readonly string[];
}

export function partySchema(): Schema<PartyDefinition> {
  return z.looseObject({
    $schema: z.optional(z.string()),
    targets: z.array(z.looseObject(targetShape())).check(z.maxLength(TARGET_LIMIT)),
    recentTargets: z.optional(focusSchema()),
    profile: z.optional(profileSchema()),
  });
}

const READ_BUFFS = ["def", "taunt", "untargetable"];

function withoutDigits(id: string): string {
  return id.replace(/\d/g, "");
}

/** Hits on someone who has left the party are normal, unless the id misspells a target's. */
function misspelledHits(strangers: readonly string[], unhit: readonly string[]): Problem[] {
  return strangers.flatMap((stranger) => {
    // `player3` is not a slip for `player2`.
    const others = unhit.filter((id) => withoutDigits(id) !== withoutDigits(stranger));
    if (!isSlip(stranger, others)) return [];
    return [unknownName("unknown_target", ["recentTargets", stranger], "target", stranger, others)];
  });
}

/** Validates the parsed JSON of a party file, and reports all of its problems at once. */
export function loadParty(json: unknown): Party {
  assertBounded(json);
  const schema = partySchema();
  const { slips, keys } = foreignFields(schema, json);
  const { value, problems } = inspect(schema, json);
  if (problems) throw new OddsmithError([...slips, ...problems]);

  const { targets, recentTargets: focus = {}, profile } = value;
  const ids = targets.map(({ playerId }) => playerId);
  const strangers = Object.keys(focus).filter((id) => !ids.includes(id));
  const unhit = ids.filter((id) => !hasOwn(focus, id));
  failIfAny([
    ...slips,
    ...repeatedIds(ids.map((id, index) => ({ id, path: ["targets", index, "playerId"] }))),
    ...misspelledHits(strangers, unhit),
  ]);
  const buffs = targets
    .flatMap(({ monster }) => monster.buffs ?? [])
    .filter(({ type }) => !READ_BUFFS.includes(type.toLowerCase()))
    .map(({ type }) => `buffs.${type}`);
  return {
    targets,
    targeting: { ...monsterTargeting, profile: completeProfile(profile) },
    focus,
    ignoredFields: [...keys, ...new Set(buffs), ...strangers.map((id) => `recentTargets.${id}`)],
  };
}
