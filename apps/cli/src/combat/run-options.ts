import type { Knob, Setting, ShareOptions, Stat, Target } from "@oddsmith/combat-ai";
import type { StatKnob } from "@oddsmith/combat-ai/fight";
import type { Command } from "commander";
import { UsageError } from "../failure.js";
import { integerBetween, numberBetween } from "../options.js";
import { type PredictionFlags, withPredictionFlags } from "../prediction.js";
import { type FightFlags, withFightFlags } from "./fight-flags.js";
import { type PartyOptions, partyCommand } from "./party.js";
import { EITHER_FILE, kindOption, type OpenBattle } from "./subject.js";

export interface RunOptions extends PartyOptions, PredictionFlags {
  readonly attacks: number;
  readonly attacksPerRound?: number;
}

export interface KnobOptions extends RunOptions, FightFlags {
  readonly vary?: string;
  readonly from?: number;
  readonly to?: number;
}

/** Adds a command that predicts a run of attacks on a party. */
export function runCommand(combat: Command, name: string, file?: string): Command {
  const command = partyCommand(combat, name, file)
    .option("--attacks <n>", "attacks in the run", integerBetween(1, 1000), 10)
    .option(
      "--attacks-per-round <n>",
      "attacks between two decays of focus",
      integerBetween(1, 1000),
    );
  return withPredictionFlags(command, "runs");
}

/** Adds a command that varies one stat or setting, of a party or of a battle. */
export function knobCommand(combat: Command, name: string): Command {
  const value = numberBetween(-1_000_000, 1_000_000);
  return withFightFlags(runCommand(combat, name, EITHER_FILE).addOption(kindOption()))
    .option(
      "--vary <what>",
      "ID.STAT, or a party's profile setting (default: the target's def, or the first enemy's hp)",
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

/** What to vary in a battle, and the name to show for it. */
export function battleKnob({ start }: OpenBattle, text?: string): { name: string; knob: StatKnob } {
  const name = text ?? `${start.enemies[0]?.id}.hp`;
  const knob = parseKnob(name);
  if ("stat" in knob) return { name, knob };
  throw new UsageError(`In a battle, --vary takes ID.STAT, such as ${start.enemies[0]?.id}.hp.`);
}
