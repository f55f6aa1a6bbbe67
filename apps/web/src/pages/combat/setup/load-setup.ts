import { defineProfile, loadParty, type Profile } from "@oddsmith/combat-ai";
import { type Schema, validate } from "@oddsmith/validation/schema";
import * as z from "zod/mini";
import {
  KINDS,
  KNOBS,
  NAME_LIMIT,
  PARTY_LIMIT,
  RANGES,
  type Range,
  type Setup,
  STATUSES,
  toParty,
} from "./setup.js";

function within({ min, max }: Range): Schema<number> {
  return z.number().check(z.gte(min), z.lte(max));
}

function whole(range: Range): Schema<number> {
  return z.pipe(within(range), z.int());
}

const member = z.strictObject({
  name: z.string().check(z.maxLength(NAME_LIMIT)),
  def: whole(RANGES.def),
  hp: whole(RANGES.hp),
  hpMax: whole(RANGES.hpMax),
  hits: whole(RANGES.hits),
  distance: whole(RANGES.distance),
  line: z.enum(["front", "back"]),
  status: z.enum(STATUSES),
});

const linkSchema = z.strictObject({
  members: z.array(member).check(z.minLength(1), z.maxLength(PARTY_LIMIT)),
  profile: z.looseObject({}),
  sweep: z.strictObject({
    hero: z.int(),
    knob: z.enum(KNOBS),
    attacks: whole(RANGES.attacks),
    goal: whole(RANGES.goal),
  }),
  kind: z.enum(KINDS),
  seed: z.string().check(z.maxLength(60)),
});

/** The package allows more than the controls can show. */
function assertFitsControls({ reach, rankWeights, ...sliders }: Profile): void {
  for (const [name, value] of Object.entries(sliders)) {
    validate(within(RANGES[name as keyof typeof sliders]), value, ["profile", name]);
  }
  validate(z.nullable(whole(RANGES.reach)), reach, ["profile", "reach"]);
  const weight = within({ min: 0, max: 100 });
  const weights = z.tuple([within({ min: 1, max: 100 }), weight, weight]);
  validate(weights, rankWeights, ["profile", "rankWeights"]);
}

/** Checks what a link holds. */
export function loadSetup(json: unknown): Setup {
  const link = validate(linkSchema, json);
  const profile = defineProfile(link.profile);
  assertFitsControls(profile);
  validate(whole({ min: 0, max: link.members.length - 1 }), link.sweep.hero, ["sweep", "hero"]);
  loadParty(toParty(link.members, profile));
  return { ...link, profile };
}
