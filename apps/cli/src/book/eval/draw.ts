import { formatBounds, formatChance } from "@oddsmith/chance";
import type { Mistake, PlayerScore } from "@oddsmith/gamebook-agent/solver";
import { bar, indent, pageWidth, table } from "../../terminal/layout.js";
import { bold, dim, type Line, red } from "../../terminal/text.js";
import { paragraph } from "../play/draw.js";
import { isFinished } from "./games.js";
import type { ScoredGame } from "./series.js";
import type { Run } from "./transcripts.js";

interface Evaluation extends PlayerScore {
  readonly errorBound: number;
  readonly faults: number;
  readonly run: Run;
  readonly results: readonly ScoredGame[];
}

const MISTAKES_SHOWN = 5;

/** The win rate between its two yardsticks, how the games ended, and the worst decisions. */
export function drawEvaluation(evaluation: Evaluation): Line[] {
  const { games, wins, faults, meanLoss, run, results, worst } = evaluation;
  const apart = `Lost to the provider's faults, and not counted: ${faults}.`;
  const faultNote = faults > 0 ? paragraph(apart, "yellow") : [];
  if (games === 0) return ["No game was finished.", ...faultNote];
  return [
    [bold(`${run.model ?? run.player} won ${wins} of ${games}`), dim(`  Seed ${run.seed}.`)],
    "",
    ...indent(drawRates(evaluation)),
    "",
    ...paragraph(`Outcomes: ${tally(results)}.`),
    ...faultNote,
    meanLoss === null
      ? "The book is too large to say how much chance was thrown away."
      : `Chance thrown away: ${points(meanLoss)} a game.`,
    ...(worst.length > 0 ? ["", bold("Worst decisions")] : []),
    ...indent(worst.slice(0, MISTAKES_SHOWN).flatMap(drawMistake)),
  ];
}

function drawRates({ winRate, interval, optimalBounds, random, errorBound }: Evaluation): Line[] {
  const best = optimalBounds ?? { min: 0, max: 0 };
  const row = (name: string, chance: number | null, note: string): Line[] => [
    name,
    bold(formatChance(chance ?? 0)),
    bar(chance ?? 0, 20),
    dim(note),
  ];
  const range = `95% interval ${formatChance(interval.low)} to ${formatChance(interval.high)}`;
  const accuracy = errorBound === 0 ? "exact" : `sampled, ±${formatChance(errorBound)}`;
  const rows = [
    ["Optimal", bold(formatBounds(best)), bar(best.min, 20), dim(errorBound ? "bounds" : "exact")],
    row("Player", winRate, range),
    row("Random", random, accuracy),
  ];
  return table(rows, "lr");
}

function tally(results: readonly ScoredGame[]): string {
  const counts = new Map<string, number>();
  for (const { outcome, won } of results.filter(isFinished)) {
    const name = won ? "won" : outcome.replace(/^ending$/, "other ending").replaceAll("_", " ");
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => `${name} ${count}`).join(", ");
}

function points(loss: number): string {
  // A sum of losses can pass 100, so it is not a chance.
  return `${loss > 0 && loss < 0.001 ? "<0.1" : (loss * 100).toFixed(1)} points`;
}

function drawMistake(mistake: Mistake): Line[] {
  const { loss, page, turn, seed, label, chance, bestLabel, bestChance, reason, count } = mistake;
  const times = count > 1 ? `, made ${count} times` : "";
  const width = pageWidth() - 4;
  return [
    [red(`-${points(loss)}`), dim(`  page ${page}, turn ${turn}, seed ${seed}${times}`)],
    ...indent([
      ...paragraph(`Chose: ${label} (${formatChance(chance)})`, undefined, width),
      ...(reason ? paragraph(`“${reason}”`, "magenta", width) : []),
      ...paragraph(`Best:  ${bestLabel} (${formatChance(bestChance)})`, undefined, width),
    ]),
  ];
}
