// Reads what a command is about: a battle, or for some commands a battle or a party.
import { loadParty, type Party } from "@oddsmith/combat-ai";
import {
  type BattleDefinition,
  createEncounter,
  type Encounter,
  type EncounterKind,
  ignoredFields,
  loadEncounter,
} from "@oddsmith/combat-ai/encounter";
import { sampleBattle } from "@oddsmith/samples/combat";
import { type Command, Option } from "commander";
import { UsageError } from "../failure.js";
import { aboutFile, readDataFile } from "../files.js";
import { indent, pageWidth, wrap } from "../terminal/layout.js";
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
  readonly definition: BattleDefinition;
  readonly start: Encounter;
  readonly isSave: boolean;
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
  const written = json as BattleDefinition;
  const isSave = hasField(json, "format");
  const start = isSave ? loadEncounter(json) : createEncounter(written, { seed });
  // Skills and items have their rules in a game's code, so here nobody can use them.
  const unusable = start.players.flatMap(({ skills = {}, items = {} }) => [
    ...Object.keys(skills).map((name) => `players.skills.${name}`),
    ...Object.keys(items).map((name) => `players.items.${name}`),
  ]);
  const players = (isSave ? start : written).players.map(
    ({ skills: _, items: __, ...player }) => player,
  );
  const ignored = [...ignoredFields(start), ...new Set(unusable)];
  if (ignored.length > 0)
    printAside(wrap(`note: the battle does not read: ${ignored.join(", ")}.`));
  const definition = { ...(isSave ? start : written), players };
  if (!isSave) noteLeftOut(written.leftOut);
  const about = <T>(work: () => T): T => (file ? aboutFile(file, work) : work());
  return { definition, start, isSave, about };
}

export function noteLeftOut(leftOut: readonly string[] = []): void {
  if (leftOut.length === 0) return;
  printAside([
    "note: the battle leaves out some of the real game:",
    ...indent(leftOut.flatMap((each) => wrap(each, pageWidth() - 2))),
  ]);
}

function hasField(json: unknown, name: string): boolean {
  return typeof json === "object" && json !== null && name in json;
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
  return !hasField(json, "targets") && ["players", "enemies"].some((name) => hasField(json, name));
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
