import {
  createEncounter,
  type Encounter,
  type EncounterDefinition,
  type EncounterKind,
  loadEncounter,
} from "@oddsmith/combat-ai/encounter";
import { autoplayBattle, sampleBattle } from "@oddsmith/samples/combat";
import { isRecord } from "@oddsmith/validation";
import { type Command, Option } from "commander";
import { UsageError } from "../failure.js";
import { readJsonFile } from "../files.js";
import {
  integerBetween,
  type JsonOption,
  jsonOption,
  type SeedOption,
  seedOption,
} from "../options.js";
import { report } from "../terminal/output.js";
import { drawBattle } from "./draw-battle.js";

interface BattleOptions extends JsonOption, SeedOption {
  readonly kind?: EncounterKind;
  readonly rounds: number;
  readonly why?: boolean;
}

const EXAMPLES = `
The players know the sample skills (taunt, vanish, mend, fireball) and potion.
A saved battle goes on with its own generator, and takes no seed.

Example:
  oddsmith combat battle --kind boss --seed 7 --why`;

/** The battle to play, and the seed that started it unless it is a save. */
function openBattle(
  file: string | undefined,
  { kind, seed }: BattleOptions,
): { start: Encounter; seed: string | null } {
  if (file === undefined)
    return { start: createEncounter(sampleBattle(kind ?? "group"), { seed }), seed };
  if (kind) throw new UsageError("--kind chooses a sample battle. Leave it out with a file.");
  return readJsonFile(file, (json) =>
    isRecord(json) && "format" in json
      ? { start: loadEncounter(json), seed: null }
      : { start: createEncounter(json as EncounterDefinition, { seed }), seed },
  );
}

export function addBattleCommand(combat: Command): void {
  const kind = new Option("--kind <kind>", "which sample battle (default: group)");
  combat
    .command("battle")
    .description("a seeded battle turn by turn, with the reason for each enemy choice")
    .argument("[file]", "JSON with kind, players and enemies, or a saved battle")
    .addOption(kind.choices(["wild", "group", "boss"]))
    .option("--rounds <n>", "stop after this many rounds", integerBetween(1, 1000), 100)
    .option("--why", "show every target's score at each enemy choice")
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText("after", EXAMPLES)
    .action((file: string | undefined, options: BattleOptions) => {
      const { start, seed } = openBattle(file, options);
      const step = autoplayBattle(start, options.rounds);
      const { outcome } = step.encounter;
      report(options, { seed, outcome, ...step }, () =>
        drawBattle(start, step, { ...options, seed }),
      );
    });
}
