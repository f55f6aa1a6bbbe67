import { formatMargin } from "@oddsmith/chance";
import { type FightOdds, type FightOptions, fightOdds } from "@oddsmith/combat-ai/fight";
import { type Command, Option } from "commander";
import { integerBetween, type JsonOption, jsonOption } from "../options.js";
import { type PredictionFlags, withPredictionFlags } from "../prediction.js";
import { statesOr } from "../terminal/progress.js";
import { reportPrediction } from "../terminal/report-prediction.js";
import { drawFight, formatWon } from "./draw-fight.js";
import { BATTLE_FILE, kindOption, type OpenBattle, readBattle } from "./subject.js";

export interface FightFlags extends PredictionFlags, JsonOption {
  readonly policy: "attack" | "random" | "best";
  readonly rounds?: number;
}

const EXAMPLES = `
A battle file:
  kind: group
  players:
    - playerId: ana
      monster: { atk: 9, def: 5, hp: 45, hpMax: 45 }
      moves:
        club: { hit: 0.8, damage: 2d6 + actor.atk - target.def }
        potion: { aim: self, heal: 20, uses: 1 }
  enemies:
    - id: ogre
      monster: { atk: 12, def: 6, hp: 50, hpMax: 50 }

Examples:
  oddsmith combat fight ogre.yaml --policy best
  oddsmith combat tune ogre.yaml --vary ogre.hp --win 70%`;

/** Adds the flags that say which fight is meant, and how it is fought. */
export function withFightFlags(command: Command): Command {
  const policy = new Option("--policy <policy>", "how the players of a battle fight");
  return command
    .addOption(kindOption())
    .addOption(policy.choices(["attack", "random", "best"]).default("attack"))
    .option("--rounds <n>", "count a longer fight as unfinished", integerBetween(1, 100_000));
}

export function fightOptions({ rules }: OpenBattle, flags: FightFlags): FightOptions {
  const { policy, rounds, stateLimit, samples, seed } = flags;
  return { rules, policy, roundLimit: rounds, stateLimit, samples, seed };
}

export function addFightCommand(combat: Command): void {
  const command = combat
    .command("fight")
    .description("how often the party wins, how long it takes, and who falls")
    .argument("[file]", BATTLE_FILE);
  withPredictionFlags(withFightFlags(command), "fights")
    .addOption(jsonOption())
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, flags: FightFlags) => {
      const battle = await readBattle(file, flags);
      const { policy, seed } = flags;
      const predict = (changes: FightOptions<FightOdds>): FightOdds =>
        battle.about(() =>
          fightOdds(battle.definition, { ...fightOptions(battle, flags), ...changes }),
        );
      reportPrediction<FightOdds>(flags, {
        unit: statesOr("fights"),
        run: (onProgress) => predict({ onProgress }),
        headline: (odds) => `won ${formatWon(odds)} ${formatMargin(odds.errorBound * 100)}`,
        json: (odds) => ({ policy, seed, ...odds }),
        draw: (odds) =>
          drawFight(
            battle.start,
            odds,
            policy,
            odds.best ? predict({ policy: "attack" }) : undefined,
          ),
      });
    });
}
