import { explainOdds, type Profile, pickOdds } from "@oddsmith/combat-ai";
import type { Command } from "commander";
import { wrap } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { bold, dim, type Line } from "../terminal/text.js";
import { drawOdds } from "./draw-odds.js";
import { type PartyOptions, partyCommand, readParty } from "./party.js";

const EXAMPLES = `
A party file:
  { "targets": [
      { "playerId": "tank", "monster": { "def": 20, "hp": 90, "hpMax": 100 } },
      { "playerId": "mage", "monster": { "def": 5, "hp": 30, "hpMax": 60 } } ],
    "recentTargets": { "tank": 2 } }

Example:
  oddsmith combat odds party.json --profile boss --set noise=3`;

function drawRule({ noise, rankWeights }: Profile): Line[] {
  const ranks = rankWeights.join(" : ");
  const rule = `Noise moves each score by up to ${noise}. The best are then drawn at ${ranks}.`;
  return wrap(rule).map(dim);
}

export function addOddsCommand(combat: Command): void {
  partyCommand(combat, "odds")
    .description("the exact chance that each target is attacked next, and why")
    .addHelpText("after", EXAMPLES)
    .action((file: string | undefined, options: PartyOptions) => {
      const { targets, targeting, focus } = readParty(file, options);
      const explanation = explainOdds(targets, targeting, { focus });
      const odds = pickOdds(targets, targeting, { focus });
      report(options, { odds, ...explanation }, () => [
        bold("Who is attacked next (exact)"),
        "",
        ...drawOdds(explanation),
        "",
        ...drawRule(targeting.profile),
      ]);
    });
}
