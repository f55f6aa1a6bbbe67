import { createRng, type Seed, sampling } from "@oddsmith/chance";
import { assertBounded, checkOptions, failIfAny, OddsmithError } from "@oddsmith/validation";
import { inspect, openSave } from "@oddsmith/validation/schema";
import type { BattleDefinition, Encounter, Wave } from "../format/encounter.js";
import { migrate } from "../format/migrate.js";
import { writeOutMoves } from "../format/named-moves.js";
import { definitionSchema, FORMAT, saveSchema, VERSION } from "../format/schema.js";
import { foreignFields } from "../monsters/foreign-fields.js";
import { completeProfile } from "../profile/define.js";
import { beginBattle, duePhase } from "../rules/rounds.js";
import { encounterOf, openBattle } from "../rules/snapshot.js";
import { ruleProblems } from "./rule-problems.js";
import {
  definitionProblems,
  distinct,
  enemiesProblems,
  planProblems,
  saveProblems,
  sideProblems,
} from "./shape-problems.js";

/** Validates a definition, and gives its battle as it stands before anything is drawn. */
export function stageEncounter(definition: BattleDefinition): Encounter {
  assertBounded(definition);
  const schema = definitionSchema(definition);
  const { slips } = foreignFields(schema, definition);
  // The battle is made of this copy, which has the values of any getters as plain fields.
  const { value, problems } = inspect(schema, definition);
  if (problems) throw new OddsmithError([...slips, ...enemiesProblems(definition), ...problems]);
  const { players, waves, problems: unknownMoves, relocate } = writeOutMoves(value);
  const missing = [...enemiesProblems(value), ...unknownMoves];
  if (missing.length > 0) throw new OddsmithError([...slips, ...missing]);

  const {
    kind,
    initiative,
    simultaneous,
    atStart,
    supplies,
    statuses,
    formulas,
    recentTargets = {},
  } = value;
  const isBoss = kind === "boss";
  const { profile = isBoss ? "boss" : "standard", phaseThresholds = isBoss ? [0.5] : [] } = value;
  const staged: Encounter = {
    format: FORMAT,
    version: VERSION,
    kind,
    players,
    enemies: (waves[0] as Wave).enemies,
    profile: completeProfile(profile),
    phaseThresholds,
    ...(initiative !== undefined && { initiative }),
    ...(simultaneous && { simultaneous }),
    ...(atStart && { atStart }),
    ...(supplies && { supplies }),
    ...(statuses && { statuses }),
    ...(formulas && { formulas }),
    ...(value.waves && { waves, wave: 1 }),
    round: 1,
    phase: 1,
    acted: [],
    recentTargets,
    outcome: null,
    rewardsPaid: false,
    rng: [],
  };
  const battle = openBattle(staged);
  const found = [
    ...slips,
    ...sideProblems(staged),
    ...definitionProblems(battle),
    ...ruleProblems(battle),
  ];
  failIfAny(distinct(found.map(relocate)));
  return { ...staged, phase: duePhase(battle) };
}

/** Validates a definition, from code or from a parsed file, and starts its first round. */
export function createEncounter(
  definition: BattleDefinition,
  options: { readonly seed: Seed },
): Encounter {
  checkOptions(options, ["seed"]);
  const battle = openBattle(stageEncounter(definition));
  const rng = createRng(options.seed);
  beginBattle(battle, sampling(rng));
  return encounterOf(battle, rng.state());
}

/** Validates the parsed JSON of a saved battle of any version. Fields that it does not know are kept. */
export function loadEncounter(save: unknown): Encounter {
  const current = migrate(save);
  const encounter = openSave(current, {
    format: FORMAT,
    version: VERSION,
    schema: saveSchema(current),
  });
  // These would keep the battle from opening.
  failIfAny([...sideProblems(encounter), ...saveProblems(encounter)]);
  const battle = openBattle(encounter);
  failIfAny(distinct([...ruleProblems(battle), ...planProblems(battle)]));
  // Refuses a generator that could not go on.
  createRng(encounter.rng);
  return encounter;
}
