import { createRng, type Seed } from "@oddsmith/chance";
import {
  assertBounded,
  checkOptions,
  failIfAny,
  OddsmithError,
  type Problem,
} from "@oddsmith/validation";
import { inspect, openSave } from "@oddsmith/validation/schema";
import { foreignFields } from "../monsters/foreign-fields.js";
import { repeatedIds } from "../monsters/schema.js";
import { completeProfile } from "../profile/define.js";
import { outcomeOf, phaseOf } from "./progress.js";
import { definitionSchema, saveSchema } from "./schema.js";
import type { Encounter, EncounterDefinition } from "./types.js";

function sideProblems({ kind, players, enemies }: EncounterDefinition): Problem[] {
  const problems = repeatedIds([
    ...players.map(({ playerId }, at) => ({ id: playerId, path: ["players", at, "playerId"] })),
    ...enemies.map(({ id }, at) => ({ id, path: ["enemies", at, "id"] })),
  ]);
  if (kind === "wild" && players.length + enemies.length > 2) {
    const message = 'A wild battle is one against one. Use "group" for more.';
    problems.push({ code: "out_of_range", path: ["kind"], message });
  }
  return problems;
}

/** Validates a definition, from code or from parsed JSON, and starts its first round. */
export function createEncounter(
  definition: EncounterDefinition,
  options: { readonly seed: Seed },
): Encounter {
  checkOptions(options, ["seed"]);
  assertBounded(definition);
  const schema = definitionSchema();
  const { slips } = foreignFields(schema, definition);
  // The battle is made of this copy, which has the values of any getters as plain fields.
  const { value, problems } = inspect(schema, definition);
  if (problems) throw new OddsmithError([...slips, ...problems]);
  failIfAny([...slips, ...sideProblems(value)]);

  const { kind, players, enemies } = value;
  const isBoss = kind === "boss";
  const { profile = isBoss ? "boss" : "standard", phaseThresholds = isBoss ? [0.5] : [] } = value;
  return {
    format: "oddsmith/encounter",
    version: 1,
    kind,
    players,
    enemies,
    profile: completeProfile(profile),
    phaseThresholds,
    round: 1,
    phase: phaseOf(enemies, phaseThresholds),
    acted: [],
    recentTargets: {},
    outcome: outcomeOf(value),
    rewardsPaid: false,
    rng: createRng(options.seed).state(),
  };
}

/** Validates the parsed JSON of a saved battle. Fields that it does not know are kept. */
export function loadEncounter(save: unknown): Encounter {
  const format = { format: "oddsmith/encounter", version: 1, schema: saveSchema() };
  const encounter = openSave(save, format);
  failIfAny(sideProblems(encounter));
  // Refuses a generator that could not go on.
  createRng(encounter.rng);
  return encounter;
}
