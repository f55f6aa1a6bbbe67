import { ATTRIBUTES, type Attributes, isOnScale, scaleProblem } from "@oddsmith/tactic";
import { describeValue, failIfAny, isRecord, type Path, type Problem } from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import { checkMisplaced } from "../tactic/check-player.js";
import { Ids } from "./ids.js";
import { PROBLEM_LIMIT } from "./limits.js";
import { readPositions, readSlot } from "./positions.js";
import {
  optionsSchema,
  type PlayerEntry,
  playersSchema,
  type SquadFile,
  squadSchema,
} from "./schema.js";
import type { Squad, SquadOptions, SquadPlayer } from "./types.js";

/** Checks a parsed squad file, or a bare list of players, and puts attributes on 0 to 1. */
export function loadSquad(value: unknown, options: Pick<SquadOptions, "scale"> = {}): Squad {
  const path = Array.isArray(value) ? [] : ["players"];
  const file = checkFile(value, path);
  const scale = validate(optionsSchema(), options).scale ?? file.scale;
  const problems = repeatedIds(file.players, path);
  const ids = new Ids(file.players.flatMap(({ id }) => (id === undefined ? [] : String(id))));
  const players = file.players.map((entry, index) => {
    const id = String(entry.id ?? ids.claim(entry.name));
    return loadPlayer({ ...entry, id }, scale, [...path, index], problems);
  });
  failIfAny(problems);
  return file.name === undefined ? { players } : { name: file.name, players };
}

/** `path` is where the players are. */
function checkFile(value: unknown, path: Path): SquadFile {
  // The schema would take a rating outside "attributes" for a misspelling: "pace" for "name".
  const entries = isRecord(value) ? value.players : value;
  const problems: Problem[] = [];
  for (const [index, entry] of Array.isArray(entries) ? entries.entries() : []) {
    if (isRecord(entry)) checkMisplaced(entry, [...path, index], problems);
    if (problems.length >= PROBLEM_LIMIT) break;
  }
  failIfAny(problems);
  if (Array.isArray(value)) return { players: validate(playersSchema(), value) };
  return validate(squadSchema(), value);
}

function repeatedIds(entries: readonly PlayerEntry[], path: Path): Problem[] {
  const seen = new Set<string>();
  return entries.flatMap(({ id }, index) => {
    if (id === undefined) return [];
    const isRepeated = seen.has(String(id));
    seen.add(String(id));
    const message = `Another player has the id ${describeValue(id)}.`;
    return isRepeated ? [{ code: "duplicate_id", path: [...path, index, "id"], message }] : [];
  });
}

function loadPlayer(
  entry: PlayerEntry & { readonly id: string },
  scale: number | undefined,
  path: Path,
  problems: Problem[],
): SquadPlayer {
  const { id, name, club, nation } = entry;
  const listed = [entry.positions ?? []].flat().join(",");
  const positions = readPositions(listed, [...path, "positions"], problems);
  const attributes = loadAttributes(entry, scale, [...path, "attributes"], problems);
  const slot = readSlot(entry.slot ?? "", [...path, "slot"], problems);
  const nationSlot = readSlot(entry.nationSlot ?? "", [...path, "nationSlot"], problems);
  const teams = Object.entries({ club, slot, nation, nationSlot }).filter(([, text]) => text);
  return { id, name, positions, attributes, ...Object.fromEntries(teams) };
}

function loadAttributes(
  { attributes = {} }: PlayerEntry,
  scale: number | undefined,
  path: Path,
  problems: Problem[],
): Attributes {
  const top = scale ?? 1;
  const entries = ATTRIBUTES.flatMap((name) => {
    const value = attributes[name];
    if (value === undefined || value === null) return [];
    if (isOnScale(value, top)) return [[name, value / top]];
    const problem = scaleProblem([...path, name], value, top);
    const hint = scale === undefined ? ' For another scale, add one such as "scale": 20.' : "";
    problems.push({ ...problem, message: problem.message + hint });
    return [];
  });
  return Object.fromEntries(entries);
}
