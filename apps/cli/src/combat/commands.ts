import type { Command } from "commander";
import { addBattleCommand } from "./battle.js";
import { addCompareCommand } from "./compare.js";
import { addFightCommand } from "./fight.js";
import { addOddsCommand } from "./odds.js";
import { addImportCommand } from "./rpg-maker/import.js";
import { addSurveyCommand } from "./rpg-maker/survey.js";
import { addSharesCommand } from "./shares.js";
import { addSweepCommand } from "./sweep.js";
import { addTuneCommand } from "./tune.js";

/** Adds the subcommands of `oddsmith combat`. */
export function addCombatCommands(combat: Command): void {
  addFightCommand(combat);
  addCompareCommand(combat);
  addOddsCommand(combat);
  addSharesCommand(combat);
  addSweepCommand(combat);
  addTuneCommand(combat);
  addBattleCommand(combat);
  addImportCommand(combat);
  addSurveyCommand(combat);
}
