import type { EncounterEvent } from "@oddsmith/combat-ai/encounter";
import { autoplaySteps } from "@oddsmith/samples/combat";
import type { Command } from "commander";
import { integerBetween, type JsonOption, jsonOption, seedOption } from "../options.js";
import { print, streamJson } from "../terminal/output.js";
import { type OnProgress, withProgress } from "../terminal/progress.js";
import { drawBattle } from "./draw-battle.js";
import {
  BATTLE_FILE,
  type BattleOptions,
  kindOption,
  type OpenBattle,
  readBattle,
} from "./subject.js";

interface Options extends JsonOption, Required<Pick<BattleOptions, "seed">> {
  readonly rounds: number;
  readonly why?: boolean;
}

const EXAMPLES = `
The players know the sample skills (taunt, vanish, mend, fireball) and potion.
A saved battle goes on with its own generator, and takes no seed.

Example:
  oddsmith combat battle --kind boss --seed 7 --why`;

/** A large battle's events do not fit in memory, so it is played again for them, as they are shown. */
function* replay(
  { start }: OpenBattle,
  { rounds }: Options,
  total: number,
  onProgress: OnProgress,
): Generator<EncounterEvent> {
  let done = 0;
  for (const step of autoplaySteps(start, rounds)) {
    const events = step.events as EncounterEvent[];
    events.reverse();
    for (let event = events.pop(); event; event = events.pop()) {
      // On a terminal the events themselves show the progress.
      if (!process.stdout.isTTY) onProgress({ phase: "writing", done: done++, total });
      yield event;
    }
  }
}

async function play(battle: OpenBattle, options: Options, onProgress: OnProgress): Promise<void> {
  const { start, isSave } = battle;
  let encounter = start;
  let done = 0;
  battle.about(() => {
    for (const step of autoplaySteps(start, options.rounds)) {
      encounter = step.encounter;
      done += step.events.length;
      onProgress({ phase: "playing", done });
    }
  });
  const seed = isSave ? null : options.seed;
  const events = replay(battle, options, done, onProgress);
  if (options.json)
    return streamJson({ seed, outcome: encounter.outcome, encounter }, "events", events);
  for (const lines of drawBattle({ start, end: encounter, events }, { ...options, seed }))
    print(lines);
}

export function addBattleCommand(combat: Command): void {
  combat
    .command("battle")
    .description("a seeded battle turn by turn, with the reason for each enemy choice")
    .argument("[file]", BATTLE_FILE)
    .addOption(kindOption())
    .option("--rounds <n>", "stop after this many rounds", integerBetween(1, 1000), 100)
    .option("--why", "show every target's score at each enemy choice")
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, options: Options) => {
      const battle = await readBattle(file, options);
      await withProgress((onProgress) => play(battle, options, onProgress), "events");
    });
}
