import { Option } from "commander";
import { integerBetween, numberBetween } from "../../options.js";

export const CLUB_FILE = "a club file";
export const CLUB_OR_SAMPLE = "a club file (default: a sample club)";

export function facilityOption(): Option {
  return new Option("--facility <multiplier>", "how much faster the club's facilities teach")
    .argParser(numberBetween(0, 100))
    .default(1);
}

export function daysOption(description: string): Option {
  return new Option("--days <count>", description).argParser(integerBetween(1, 2_000));
}

export function restDaysOption(): Option {
  return new Option("--rest-days <count>", "days between matches, which count under decay")
    .argParser(integerBetween(0, 365))
    .default(0);
}

/** The example under a command's help. */
export function examples(...commands: readonly string[]): string {
  const lines = commands.map((command) => `  oddsmith tactics club ${command}`);
  return ["", commands.length > 1 ? "Examples:" : "Example:", ...lines].join("\n");
}
