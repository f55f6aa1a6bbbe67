import { attackShares } from "@oddsmith/combat-ai";
import type { Command } from "commander";
import { report } from "../terminal/output.js";
import { bold } from "../terminal/text.js";
import { counted } from "../terminal/wording.js";
import { drawMethod, drawShares } from "./draw-shares.js";
import { readParty } from "./party.js";
import { type RunOptions, runCommand, shareOptions } from "./run-options.js";

export function addSharesCommand(combat: Command): void {
  runCommand(combat, "shares")
    .description("how a run of attacks spreads over the party as focus builds up")
    .addHelpText("after", "\nExample:\n  oddsmith combat shares party.json --attacks 20")
    .action((file: string | undefined, options: RunOptions) => {
      const { targets, targeting, focus } = readParty(file, options);
      const { attacks, seed } = options;
      const result = attackShares(targets, targeting, { ...shareOptions(options), focus });
      report(options, { attacks, seed, ...result }, () => [
        bold(`Expected share of ${counted(attacks, "attack")}`),
        "",
        ...drawShares(result),
        "",
        ...drawMethod([result], seed),
      ]);
    });
}
