import { createRng, type Seed, sampling } from "@oddsmith/chance";
import {
  assertBounded,
  checkOptions,
  failIfAny,
  isRecord,
  OddsmithError,
} from "@oddsmith/validation";
import { inspect, openSave } from "@oddsmith/validation/schema";
import { duePhase, outcomeOf, setOrder } from "../battle/rounds.js";
import { encounterOf, openBattle } from "../battle/snapshot.js";
import type { Encounter, EncounterDefinition } from "../battle/types.js";
import { foreignFields } from "../monsters/foreign-fields.js";
import { completeProfile } from "../profile/define.js";
import { focusProblems, orderProblems, ruleProblems, sideProblems } from "./problems.js";
import { DEFINITION, saveSchema } from "./schema.js";

const FORMAT = "oddsmith/encounter";
const VERSION = 2;

/** Validates a definition, and gives its battle as it stands before anything is drawn. */
export function stageEncounter(definition: EncounterDefinition): Encounter {
  assertBounded(definition);
  const { slips } = foreignFields(DEFINITION, definition);
  // The battle is made of this copy, which has the values of any getters as plain fields.
  const { value, problems } = inspect(DEFINITION, definition);
  if (problems) throw new OddsmithError([...slips, ...problems]);

  const { kind, players, enemies, initiative, recentTargets = {} } = value;
  const isBoss = kind === "boss";
  const { profile = isBoss ? "boss" : "standard", phaseThresholds = isBoss ? [0.5] : [] } = value;
  const staged: Encounter = {
    format: FORMAT,
    version: VERSION,
    kind,
    players,
    enemies,
    profile: completeProfile(profile),
    phaseThresholds,
    ...(initiative !== undefined && { initiative }),
    round: 1,
    phase: 1,
    acted: [],
    recentTargets,
    outcome: null,
    rewardsPaid: false,
    rng: [],
  };
  const battle = openBattle(staged, {});
  failIfAny([...slips, ...sideProblems(value), ...focusProblems(staged), ...ruleProblems(battle)]);
  return { ...staged, phase: duePhase(battle), outcome: outcomeOf(battle) };
}

/** Validates a definition, from code or from a parsed file, and starts its first round. */
export function createEncounter(
  definition: EncounterDefinition,
  options: { readonly seed: Seed },
): Encounter {
  checkOptions(options, ["seed"]);
  const battle = openBattle(stageEncounter(definition), {});
  const rng = createRng(options.seed);
  setOrder(battle, sampling(rng));
  return encounterOf(battle, rng.state());
}

/** Validates the parsed JSON of a saved battle. Fields that it does not know are kept. */
export function loadEncounter(save: unknown): Encounter {
  const schema = saveSchema(isRecord(save) && save.version === 1 ? 1 : VERSION);
  const encounter = openSave(save, { format: FORMAT, version: VERSION, schema });
  // These would keep the battle from opening.
  failIfAny([...sideProblems(encounter), ...orderProblems(encounter)]);
  failIfAny(ruleProblems(openBattle(encounter, {})));
  // Refuses a generator that could not go on.
  createRng(encounter.rng);
  return encounter;
}
