import { compareFights, type FightComparison, type FightOdds } from "@oddsmith/combat-ai/fight";
import type { Command } from "commander";
import { jsonOption } from "../options.js";
import { describeAccuracy, withPredictionFlags } from "../prediction.js";
import { type ComparedRow, drawComparison } from "../study.js";
import { wrap } from "../terminal/layout.js";
import { statesOr } from "../terminal/progress.js";
import { reportPrediction } from "../terminal/report-prediction.js";
import { dim, type Line } from "../terminal/text.js";
import { formatAmount, formatWon } from "./draw-fight.js";
import { type FightFlags, fightOptions, PLAY, withFightFlags } from "./fight-flags.js";
import { BATTLE_FILE, readBattle } from "./subject.js";

function formatRounds({ rounds: { mean, meanErrorBound } }: FightOdds): string {
  return mean === null ? "" : formatAmount(mean, meanErrorBound);
}

function drawChange(
  files: readonly [string, string],
  comparison: FightComparison,
  { policy }: FightFlags,
): Line[] {
  const { before, after, difference, intervals } = comparison;
  const row = (
    label: string,
    figure: keyof typeof difference,
    format: (odds: FightOdds) => string,
  ): ComparedRow[] => {
    const value = difference[figure];
    if (value === null) return [];
    const change = { value, low: value, high: value, ...intervals.difference?.[figure] };
    return [
      { label, before: format(before), after: format(after), change, isChance: figure === "won" },
    ];
  };
  const isPaired = before.method === "sampled" && after.method === "sampled";
  const notes = [
    `The chance changes in percentage points.${isPaired ? " Both battles were played on the same dice." : ""}`,
    `${files[0]}: ${describeAccuracy(before, "fights")}`,
    `${files[1]}: ${describeAccuracy(after, "fights")}`,
  ];
  return [
    ...drawComparison(
      [`With ${PLAY[policy]}`, ...files],
      [...row("Won", "won", formatWon), ...row("Rounds", "rounds", formatRounds)],
    ),
    "",
    ...notes.flatMap((note) => wrap(note)).map(dim),
  ];
}

export function addCompareCommand(combat: Command): void {
  const command = combat
    .command("compare")
    .description("how a change to a battle moves its odds")
    .argument("<before>", BATTLE_FILE)
    .argument("<after>", "the same battle with the change");
  withPredictionFlags(withFightFlags(command), "fights")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      "\nExample:\n  oddsmith combat compare ogre.yaml weaker-ogre.yaml --policy best",
    )
    .action(async (first: string, second: string, flags: FightFlags) => {
      const [before, after] = [await readBattle(first, flags), await readBattle(second, flags)];
      reportPrediction<FightComparison>(flags, {
        unit: statesOr("fights"),
        run: (onProgress) =>
          compareFights(before.definition, after.definition, {
            ...fightOptions(flags),
            // An estimate is of one battle, and says nothing of the change.
            onProgress: ({ estimate: _, ...progress }) => onProgress(progress),
          }),
        headline: () => undefined,
        json: (comparison) => ({ policy: flags.policy, seed: flags.seed, ...comparison }),
        draw: (comparison) => drawChange([first, second], comparison, flags),
      });
    });
}
