import {
  type Encounter,
  type EncounterEvent,
  type EncounterStep,
  endBattleAndDistributeRewards,
} from "@oddsmith/combat-ai/encounter";
import { playFight } from "@oddsmith/combat-ai/fight";
import type { Command } from "commander";
import { integerBetween, type JsonOption, jsonOption, seedOption } from "../options.js";
import { print, streamJson } from "../terminal/output.js";
import { type OnProgress, withProgress } from "../terminal/progress.js";
import { drawBattle } from "./draw-battle.js";
import { policyOption } from "./fight-flags.js";
import {
  BATTLE_FILE,
  type BattleOptions,
  kindOption,
  type OpenBattle,
  readBattle,
} from "./subject.js";

interface Options extends JsonOption, Required<Pick<BattleOptions, "seed">> {
  readonly policy: "attack" | "random";
  readonly rounds: number;
  readonly why?: boolean;
}

const EXAMPLES = `
It plays one of the fights that "combat fight" predicts under the same --policy.
A saved battle goes on with its own generator, and takes no seed.

Example:
  oddsmith combat battle --kind boss --seed 7 --why`;

/** Plays a round at a time, and pays the rewards at the end. */
function* stepsOf(start: Encounter, { policy, rounds }: Options): Generator<EncounterStep> {
  let encounter = start;
  while (!encounter.rewardsPaid && (encounter.outcome || encounter.round < start.round + rounds)) {
    const step: EncounterStep = encounter.outcome
      ? endBattleAndDistributeRewards(encounter)
      : playFight(encounter, { policy, roundLimit: encounter.round });
    encounter = step.encounter;
    yield step;
  }
}

/** A large battle's events do not fit in memory, so it is played again for them, as they are shown. */
function* replay(
  { start }: OpenBattle,
  options: Options,
  total: number,
  onProgress: OnProgress,
): Generator<EncounterEvent> {
  let done = 0;
  for (const step of stepsOf(start, options)) {
    for (const event of step.events) {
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
    for (const step of stepsOf(start, options)) {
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
    .addOption(policyOption(["attack", "random"]))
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
