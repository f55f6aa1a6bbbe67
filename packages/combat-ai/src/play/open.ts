import { checkOptions, fail, failIfAny } from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import type { EncounterRules, StepOptions } from "../format/code-rules.js";
import type { Encounter } from "../format/encounter.js";
import { FORMAT, VERSION } from "../format/schema.js";
import { RULES } from "../format/step-schemas.js";
import type { EncounterEvent } from "../format/steps.js";
import type { Battle } from "../rules/battle.js";
import { openBattle } from "../rules/snapshot.js";
import { reservedTerms } from "../targeting/define.js";
import { builtInTerms } from "../targeting/lineup.js";
import { loadEncounter } from "./create.js";

/**
 * Refuses what is easily passed by mistake: a definition, or the whole result of a step. A save of
 * another version has not been loaded, so it is loaded now.
 */
export function checkedEncounter(encounter: Encounter): Encounter {
  if (encounter?.format === FORMAT && Array.isArray(encounter.acted)) {
    return encounter.version === VERSION ? encounter : loadEncounter(encounter);
  }
  return fail(
    "wrong_format",
    [],
    "Expected a battle from createEncounter, or a step's `encounter`.",
  );
}

export function checkRules(rules: EncounterRules | undefined, encounter: Encounter): void {
  if (rules === undefined) return;
  validate(RULES, rules, ["rules"]);
  const terms = rules.targeting?.terms;
  if (!terms) return;
  const enemies = [encounter, ...(encounter.waves ?? [])].flatMap((wave) => wave.enemies);
  const profiles = [encounter.profile, ...enemies.map(({ profile }) => profile)];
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
  const base = checkedEncounter(encounter);
  checkOptions(options, ["rules"]);
  checkRules(options.rules, base);
  return openBattle(base, options.rules, events);
}
