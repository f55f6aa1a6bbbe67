import { explainOdds, type Party, type Profile, pickOdds } from "@oddsmith/combat-ai";
import { encounterTargeting, isStanding } from "@oddsmith/combat-ai/encounter";
import type { Command } from "commander";
import { wrap } from "../terminal/layout.js";
import { report } from "../terminal/output.js";
import { bold, dim, type Line } from "../terminal/text.js";
import { drawOdds } from "./draw-odds.js";
import { type PartyOptions, partyCommand } from "./party.js";
import { EITHER_FILE, type OpenBattle, readEither } from "./subject.js";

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

function reportParty({ targets, targeting, focus }: Party, options: PartyOptions): void {
  const explanation = explainOdds(targets, targeting, { focus });
  const odds = pickOdds(targets, targeting, { focus });
  report(options, { odds, ...explanation }, () => [
    bold("Who is attacked next (exact)"),
    "",
    ...drawOdds(explanation),
    "",
    ...drawRule(targeting.profile),
  ]);
}

function reportBattle({ start: encounter, about }: OpenBattle, options: PartyOptions): void {
  const enemies = encounter.enemies.filter(isStanding).map((enemy) => {
    const targeting = encounterTargeting(encounter, { enemy: enemy.id });
    const situation = { focus: encounter.recentTargets, context: { enemy, encounter } };
    const explanation = about(() => explainOdds(encounter.players, targeting, situation));
    return {
      id: enemy.id,
      odds: pickOdds(encounter.players, targeting, situation),
      ...explanation,
    };
  });
  report(options, { enemies }, () =>
    enemies.flatMap((each) => [
      bold(`Whom ${each.id} would attack now (exact)`),
      ...drawOdds(each),
      "",
    ]),
  );
}

export function addOddsCommand(combat: Command): void {
  partyCommand(combat, "odds", EITHER_FILE)
    .description("the exact chance that each target is attacked next, and why")
    .addHelpText("after", EXAMPLES)
    .action(async (file: string | undefined, options: PartyOptions, command: Command) => {
      const { party, battle } = await readEither(file, command);
      if (party) reportParty(party, options);
      else reportBattle(battle, options);
    });
}
