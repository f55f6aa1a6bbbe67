import { checkMisplaced, isOnScale, scaleProblem, type Terms } from "@oddsmith/tactic";
import {
  describeValue,
  failIfAny,
  isRecord,
  own,
  type Path,
  type Problem,
} from "@oddsmith/validation";
import { validate } from "@oddsmith/validation/schema";
import { Ids } from "../roster/ids.js";
import { PROBLEM_LIMIT } from "../roster/limits.js";
import { type Dialect, dialectOf, readPositions, readSlot } from "../roster/positions.js";
import type { Squad, SquadOptions, SquadPlayer } from "../roster/types.js";
import {
  checkSquadOptions,
  type PlayerEntry,
  playersSchema,
  type SquadFile,
  squadSchema,
} from "./schema.js";

/** Checks a parsed squad file, or a bare list of players, and puts attributes on 0 to 1. */
export function loadSquad(
  value: unknown,
  options: Omit<SquadOptions, "columns" | "onProgress"> = {},
): Squad {
  const path = Array.isArray(value) ? [] : ["players"];
  const terms = checkSquadOptions(options);
  const file = checkFile(value, terms, path);
  const context = {
    scale: options.scale ?? file.scale,
    dialect: dialectOf(terms.positions, "CF"),
    terms,
  };
  const problems = repeatedIds(file.players, path);
  const ids = new Ids(file.players.flatMap(({ id }) => (id === undefined ? [] : String(id))));
  const players = file.players.map((entry, index) => {
    const id = String(entry.id ?? ids.claim(entry.name));
    return loadPlayer({ ...entry, id }, context, [...path, index], problems);
  });
  failIfAny(problems);
  return file.name === undefined ? { players } : { name: file.name, players };
}

/** `path` is where the players are. */
function checkFile(value: unknown, terms: Terms, path: Path): SquadFile {
  // The schema would take a rating outside "attributes" for a misspelling: "pace" for "name".
  const entries = isRecord(value) ? value.players : value;
  const problems: Problem[] = [];
  for (const [index, entry] of Array.isArray(entries) ? entries.entries() : []) {
    if (isRecord(entry)) checkMisplaced(entry, terms, [...path, index], problems);
    if (problems.length >= PROBLEM_LIMIT) break;
  }
  failIfAny(problems);
  if (Array.isArray(value)) return { players: validate(playersSchema(terms), value) };
  return validate(squadSchema(terms), value);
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
  { scale, dialect, terms }: { scale: number | undefined; dialect: Dialect; terms: Terms },
  path: Path,
  problems: Problem[],
): SquadPlayer {
  const rate = (value: number | null | undefined, ...keys: string[]): number | undefined =>
    value == null ? undefined : scaled(value, scale, [...path, ...keys], problems);
  const { id, name, foot, fitness, club, nation } = entry;
  const positions = readPositions([entry.positions ?? []].flat().join(","), dialect);
  const slot = readSlot(entry.slot ?? "", dialect);
  const nationSlot = readSlot(entry.nationSlot ?? "", dialect);
  const unknown = [
    entry.unknownPositions ?? [],
    positions.unknown,
    slot.unknown,
    nationSlot.unknown,
  ].flat();
  const attributes = [...terms.attributes.meanings.keys()].map(
    (key) => [key, rate(own(entry.attributes ?? {}, key), "attributes", key)] as const,
  );
  const details = {
    overall: rate(entry.overall, "overall"),
    fitness,
    foot,
    unavailable: entry.unavailable || undefined,
    club,
    slot: slot.known[0],
    nation,
    nationSlot: nationSlot.known[0],
    unknownPositions: unknown.length > 0 ? unknown : undefined,
  };
  return {
    id,
    name,
    positions: positions.known,
    attributes: defined(attributes),
    ...defined(Object.entries(details)),
  };
}

function defined<T>(entries: readonly (readonly [string, T | undefined])[]): Record<string, T> {
  return Object.fromEntries(
    entries.filter((entry): entry is [string, T] => entry[1] !== undefined),
  );
}

function scaled(value: number, scale: number | undefined, path: Path, problems: Problem[]): number {
  const top = scale ?? 1;
  if (!isOnScale(value, top)) {
    const problem = scaleProblem(path, value, top);
    const hint = scale === undefined ? ' For another scale, add one such as "scale": 20.' : "";
    problems.push({ ...problem, message: problem.message + hint });
  }
  return value / top;
}
