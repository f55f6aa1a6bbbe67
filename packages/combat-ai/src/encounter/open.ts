import { checkOptions, fail, failIfAny } from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import type { Battle } from "../battle/battle.js";
import type { EncounterRules, StepOptions } from "../battle/rules.js";
import { openBattle } from "../battle/snapshot.js";
import { RULES } from "../battle/step-schemas.js";
import type { EncounterEvent } from "../battle/steps.js";
import type { Encounter } from "../battle/types.js";
import { reservedTerms } from "../targeting/define.js";
import { builtInTerms } from "../targeting/lineup.js";

/** Refuses what is easily passed by mistake: a definition, or the whole result of a step. */
export function assertEncounter(encounter: Encounter): void {
  if (encounter?.format === "oddsmith/encounter" && Array.isArray(encounter.acted)) return;
  fail("wrong_format", [], "Expected a battle from createEncounter, or a step's `encounter`.");
}

export function checkRules(rules: EncounterRules | undefined, encounter: Encounter): void {
  if (rules === undefined) return;
  validate(RULES, rules, ["rules"]);
  const terms = rules.targeting?.terms;
  if (!terms) return;
  const profiles = [encounter.profile, ...encounter.enemies.map(({ profile }) => profile)];
  const taken = profiles.flatMap((profile) => {
    if (typeof profile !== "object" || !profile) return [];
    return [
      ...Object.keys(profile.terms ?? {}),
      ...(profile.weight === undefined ? [] : ["weight"]),
    ];
  });
  failIfAny(
    reservedTerms(terms, [...builtInTerms(false), ...taken], ["rules", "targeting", "terms"]),
  );
}

/** Checks the arguments of a public function, and opens its battle. */
export function openChecked(
  encounter: Encounter,
  options: StepOptions,
  events?: EncounterEvent[],
): Battle {
  assertEncounter(encounter);
  checkOptions(options, ["rules"]);
  checkRules(options.rules, encounter);
  return openBattle(encounter, options, events);
}
