// What every command that predicts has in common.
import type { Accuracy, SamplingReason } from "@oddsmith/analysis";
import { formatChance, formatSampledChance } from "@oddsmith/chance";
import { type Command, Option } from "commander";
import { integerBetween, seedOption } from "./options.js";
import { counted } from "./terminal/wording.js";

export interface PredictionFlags {
  readonly stateLimit?: number;
  readonly samples?: number;
  readonly seed: string;
}

const REASONS: Readonly<Record<SamplingReason, string>> = {
  state_limit: "it has more states than --state-limit allows",
  work_limit: "solving it takes more work than --state-limit allows",
  branch_limit: "one step can turn out in too many ways",
  raw_draw: "a rule takes raw random numbers",
};

export function stateLimitOption(): Option {
  return new Option("--state-limit <n>", "solve at most this many states exactly").argParser(
    integerBetween(0, 10_000_000),
  );
}

/** Adds `--state-limit`, `--samples` and `--seed`. `plays` is what is sampled, such as "games". */
export function withPredictionFlags(command: Command, plays: string): Command {
  return command
    .addOption(stateLimitOption())
    .option("--samples <n>", `${plays} to sample past that limit`, integerBetween(1, 100_000_000))
    .addOption(seedOption().default("1", "1"));
}

/** One sentence on how a prediction was reached, and if it was sampled, why. */
export function describeAccuracy(accuracy: Accuracy, plays: string): string {
  const { states, samples, errorBound, samplingReason } = accuracy;
  if (samplingReason === null) return `Exact, over ${counted(states, "state")}.`;
  const bound = `±${(errorBound * 100).toPrecision(2)} points, 19 times in 20`;
  const source = `${samples.toLocaleString("en")} ${plays}`;
  return `Sampled from ${source} (${bound}), since ${REASONS[samplingReason]}.`;
}

/** A predicted chance. A sampled one never reads 0% or 100%. */
export function percent(chance: number, { method }: Pick<Accuracy, "method">): string {
  return method === "exact" ? formatChance(chance) : formatSampledChance(chance);
}
