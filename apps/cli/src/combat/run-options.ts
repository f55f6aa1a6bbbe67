import type { Knob, Setting, ShareOptions, Stat, Target } from "@oddsmith/combat-ai";
import type { Command } from "commander";
import { integerBetween, numberBetween, seedOption } from "../options.js";
import { type PartyOptions, partyCommand } from "./party.js";

export interface RunOptions extends PartyOptions, ShareOptions {
  readonly seed: string;
}

export interface KnobOptions extends RunOptions {
  readonly vary?: string;
  readonly from?: number;
  readonly to?: number;
}

/** Adds a command that predicts a run of attacks on a party. */
export function runCommand(combat: Command, name: string): Command {
  return partyCommand(combat, name)
    .option("--attacks <n>", "attacks in the run", integerBetween(1, 1000), 10)
    .option(
      "--attacks-per-round <n>",
      "attacks between two decays of focus",
      integerBetween(1, 1000),
    )
    .option("--state-limit <n>", "sample past this many states", integerBetween(0, 5_000_000))
    .option(
      "--samples <n>",
      "runs to sample (default: 1000 to 10000)",
      integerBetween(100, 1_000_000),
    )
    .addOption(seedOption().default("1", "1"));
}

/** Adds a command that varies one stat or setting. */
export function knobCommand(combat: Command, name: string): Command {
  const value = numberBetween(-1_000_000, 1_000_000);
  return runCommand(combat, name)
    .option(
      "--vary <what>",
      "a profile setting, or ID.STAT with def, hp, hpMax or distance (default: the target's def)",
    )
    .option("--from <value>", "the lowest value to try", value)
    .option("--to <value>", "the highest value to try", value);
}

/** The options that every prediction of the package takes. */
export function shareOptions(options: RunOptions): ShareOptions {
  const { attacks, attacksPerRound, stateLimit, samples, seed } = options;
  return { attacks, attacksPerRound, stateLimit, samples, seed };
}

/** Reads `tank.def` or `noise`. The package checks the names. An id may itself hold dots. */
export function parseKnob(text: string): Knob<Target> {
  const dot = text.lastIndexOf(".");
  if (dot < 0) return { setting: text as Setting };
  return { target: text.slice(0, dot), stat: text.slice(dot + 1) as Stat };
}
