// Reads what a command is about: a battle, or for some commands a battle or a party.
import { loadParty, type Party } from "@oddsmith/combat-ai";
import {
  createEncounter,
  type Encounter,
  type EncounterDefinition,
  type EncounterKind,
  type EncounterRules,
  ignoredFields,
  loadEncounter,
} from "@oddsmith/combat-ai/encounter";
import { rulesFor, sampleBattle } from "@oddsmith/samples/combat";
import { hasOwn, isRecord } from "@oddsmith/validation";
import { type Command, Option } from "commander";
import { UsageError } from "../failure.js";
import { aboutFile, readDataFile } from "../files.js";
import { wrap } from "../terminal/layout.js";
import { printAside } from "../terminal/output.js";
import { adjustParty, ID_FIELDS, type PartyOptions } from "./party.js";

export const BATTLE_FILE = "JSON or YAML with kind, players and enemies, or a saved battle";
export const EITHER_FILE = "JSON or YAML with a party's targets, or with a battle";

export interface BattleOptions {
  readonly kind?: EncounterKind;
  readonly seed?: string;
}

export interface OpenBattle {
  /** As it was written, so with no initiative rolled yet. */
  readonly definition: EncounterDefinition;
  readonly start: Encounter;
  readonly isSave: boolean;
  readonly rules: EncounterRules;
  /** Runs work on the battle, and names its file in any error. */
  about<T>(work: () => T): T;
}

export function kindOption(): Option {
  const option = new Option("--kind <kind>", "with no file, use this sample battle");
  return option.choices(["wild", "group", "boss"]);
}

function openBattle(json: unknown, { kind, seed = "1" }: BattleOptions, file?: string): OpenBattle {
  if (file && kind)
    throw new UsageError("--kind chooses a sample battle. Leave it out with a file.");
  const definition = json as EncounterDefinition;
  const isSave = isRecord(json) && "format" in json;
  const start = isSave ? loadEncounter(json) : createEncounter(definition, { seed });
  const rules = rulesFor(start);
  const ignored = [...ignoredFields(start), ...unknownAbilities(start, rules)].filter(
    (name) => !(name === "buffs.threat" && rules.targeting),
  );
  if (ignored.length > 0)
    printAside(wrap(`note: the battle does not read: ${ignored.join(", ")}.`));
  const about = <T>(work: () => T): T => (file ? aboutFile(file, work) : work());
  return { definition, start, isSave, rules, about };
}

function unknownAbilities({ players }: Encounter, rules: EncounterRules): Set<string> {
  const names = (["skills", "items"] as const).flatMap((shelf) =>
    players
      .flatMap((player) => Object.keys(player[shelf] ?? {}))
      .filter((name) => !hasOwn(rules[shelf] ?? {}, name))
      .map((name) => `players.${shelf}.${name}`),
  );
  return new Set(names);
}

/** The battle in `file`, or a sample. */
export async function readBattle(
  file: string | undefined,
  options: BattleOptions,
): Promise<OpenBattle> {
  if (file === undefined) return openBattle(sampleBattle(options.kind ?? "group"), options);
  return readDataFile(file, (json) => openBattle(json, options, file), ID_FIELDS);
}

const BATTLE_FLAGS = ["kind", "policy", "rounds", "win"];
const PARTY_FLAGS = ["profile", "set", "attacks", "attacksPerRound", "target", "share"];

function isBattle(json: unknown): boolean {
  return isRecord(json) && !("targets" in json) && ("players" in json || "enemies" in json);
}

/** The party or the battle in `file`. With no file, the flags say which sample is meant. */
export async function readEither(
  file: string | undefined,
  command: Command,
): Promise<{ party: Party; battle?: never } | { party?: never; battle: OpenBattle }> {
  const options = command.opts<PartyOptions & BattleOptions>();
  const given = (names: readonly string[]): Option | undefined =>
    command.options.find((option) => {
      const name = option.attributeName();
      return names.includes(name) && command.getOptionValueSource(name) === "cli";
    });
  const load = (json: unknown): Party | OpenBattle =>
    isBattle(json) ? openBattle(json, options, file) : loadParty(json);
  let subject = file === undefined ? undefined : await readDataFile(file, load, ID_FIELDS);
  if (!subject && given(BATTLE_FLAGS)) subject = await readBattle(undefined, options);

  if (subject && "start" in subject) {
    const flag = given(PARTY_FLAGS);
    if (flag) throw new UsageError(`${flag.long} is for a party, and this is a battle.`);
    return { battle: subject };
  }
  const flag = given(BATTLE_FLAGS);
  if (flag) throw new UsageError(`${flag.long} is for a battle, and this is a party.`);
  return { party: adjustParty(subject, options) };
}
