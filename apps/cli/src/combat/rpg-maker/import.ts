import type { ImportedBattle } from "@oddsmith/combat-ai/rpg-maker";
import type { Command } from "commander";
import { Document, isCollection, isScalar, visit } from "yaml";
import { holdNewFile, writeFile, writeJsonFile } from "../../files.js";
import { report } from "../../terminal/output.js";
import { counted } from "../../terminal/wording.js";
import { noteLeftOut } from "../subject.js";
import {
  openProject,
  type ProjectFlags,
  parseId,
  parseLevel,
  partyOptions,
  projectCommand,
} from "./project.js";

interface ImportFlags extends ProjectFlags {
  readonly troop: number;
  readonly level?: number;
  readonly out?: string;
}

const EXAMPLES = `
Example:
  oddsmith combat import MyGame --troop 8 --party 1,2,3,4 --level 2 --out boss.yaml
  oddsmith combat fight boss.yaml`;

/** A list or a mapping that is no longer than this as JSON is written on one line. */
const SHORT = 90;

function toYaml(battle: ImportedBattle): string {
  const document = new Document(battle, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_, { key, value }, ancestors) {
      const isTop = ancestors.length === 2;
      if (isTop && isScalar(key) && isCollection(value)) key.spaceBefore = true;
      if (isTop || !isCollection(value)) return;
      value.flow = `${key}` === "monster" || JSON.stringify(value).length <= SHORT;
    },
  });
  return document.toString({ lineWidth: 0 }).trimStart();
}

async function importTroop(folder: string, flags: ImportFlags): Promise<void> {
  const { troop, level, out } = flags;
  const { project, importBattle } = await openProject(folder);
  const battle = importBattle(project, { ...partyOptions(flags), troop, level });
  const yaml = toYaml(battle);
  if (out === undefined) {
    report(flags, battle, () => yaml.trimEnd().split("\n"));
    return;
  }
  holdNewFile(out);
  // A battle is read as YAML only if its name says so.
  if (/\.ya?ml$/i.test(out)) writeFile(out, yaml);
  else writeJsonFile(out, battle);
  const sides = `${counted(battle.players.length, "actor")} against ${counted(battle.enemies?.length ?? 0, "enemy", "enemies")}`;
  report(flags, battle, () => [`Wrote ${out}, with ${sides}.`]);
  noteLeftOut(battle.leftOut);
}

export function addImportCommand(combat: Command): void {
  projectCommand(combat, "import")
    .description("one troop of an RPG Maker project, as a battle file")
    .requiredOption("--troop <id>", "the troop", parseId)
    .option("--level <n>", "the actors' level (default: each one's initial level)", parseLevel)
    .option("--out <file>", "a new YAML or JSON file to write (default: print it)")
    .addHelpText("after", EXAMPLES)
    .action(importTroop);
}
