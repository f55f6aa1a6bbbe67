import { describeValue, type Problem } from "@oddsmith/validation";
import { Ids } from "../roster/ids.js";
import { type Dialect, isBlank, readPositions, readSlot } from "../roster/positions.js";
import type { PlayerField, SquadPlayer, TableNote } from "../roster/types.js";
import { attributesAt, type RatedTable } from "./attributes.js";
import type { Body, Parse } from "./body.js";
import type { Columns } from "./columns.js";
import { problemAt } from "./grid.js";
import { newestEntries, readSeason } from "./seasons.js";

type Draft = { -readonly [Key in keyof SquadPlayer]: SquadPlayer[Key] };

/** A table whose columns are chosen and whose ratings are read. */
interface Table {
  readonly body: Body;
  readonly columns: Columns;
  readonly dialect: Dialect;
  readonly rated: RatedTable;
  readonly overalls: readonly number[] | undefined;
}

/** Of the marks in Football Manager's `Inf` column, those that keep a player out. */
const ABSENCES = new Map([
  ["inj", "injured"],
  ["sus", "suspended"],
]);

function readText(text: string): string {
  return text.normalize().replace(/\s+/g, " ");
}

/** Football Manager's `Player` column ends with the label of a button. */
function readName(text: string): string {
  return readText(text).replace(/ - Pick Player$/, "");
}

/** Data frames write a column of whole numbers as `9001.0`. */
function readId(text: string): string {
  return text.replace(/^(\d+)\.0$/, "$1");
}

function readTeam(text: string): string | undefined {
  return isBlank(text) ? undefined : readText(text.normalize("NFKC"));
}

function readMark(text: string): string | undefined {
  return ABSENCES.get(text.toLowerCase());
}

/** Yes, no, or a reason. */
function readAbsence(text: string): string | true | undefined {
  if (isBlank(text) || /^(?:no?|n[ãa]o|false|falso|0)$/i.test(text)) return undefined;
  return /^(?:y|yes|s|sim|true|verdadeiro|x|1)$/i.test(text) || readText(text);
}

/** Makes a player of each row, but for the older rows of one who has several. */
export function readPlayers(
  { body, columns, dialect, rated, overalls }: Table,
  { problems, notes }: { readonly problems: Problem[]; readonly notes: TableNote[] },
): SquadPlayer[] {
  const read = <T>(field: PlayerField, parse: Parse<T>): T[][] =>
    (columns.get(field) ?? []).map((header) => body.parse(header, parse, problems));
  const parseSlot: Parse<string | undefined> = (text, path, found) =>
    readSlot(text, dialect, path, found);
  const [listedIds] = read("id", readId);
  const nameParts = read("name", readName);
  const seasonParts = read("season", readSeason);
  const positionLists = read("positions", (text, path, found) =>
    readPositions(text, dialect, path, found),
  );
  const isInf = columns.get("unavailable")?.[0]?.key === "inf";
  const [absences] = read("unavailable", isInf ? readMark : readAbsence);
  const teams = [
    { field: "club", values: read("club", readTeam)[0] },
    { field: "slot", values: read("slot", parseSlot)[0] },
    { field: "nation", values: read("nation", readTeam)[0] },
    { field: "nationSlot", values: read("nationSlot", parseSlot)[0] },
  ] as const;

  const entries = Array.from({ length: body.size }, (_, index) => ({
    index,
    row: body.rowOf(index),
    listedId: listedIds?.[index] ?? "",
    name: nameParts
      .map((part) => part[index])
      .join(" ")
      .trim(),
    season: seasonParts.map((part) => part[index] ?? 0),
  }));
  const [nameColumn] = columns.get("name") ?? [];
  for (const { row } of entries.filter(({ name }) => name === "")) {
    problems.push(problemAt("missing_field", row, "Missing. Expected a name.", nameColumn));
  }

  const ids = new Ids();
  return newestEntries(entries, notes).map(({ index, row, listedId, name }) => {
    const id = ids.claim(listedId || name);
    if (listedId && id !== listedId) notes.push(repeatedId(row, listedId, id));
    const positions = positionsAt(positionLists, index);
    const player: Draft = { id, name, positions, attributes: attributesAt(rated, index) };
    const overall = overalls?.[index] ?? Number.NaN;
    if (!Number.isNaN(overall)) player.overall = overall;
    if (absences?.[index]) player.unavailable = absences[index];
    for (const { field, values } of teams) {
      const value = values?.[index];
      if (value !== undefined) player[field] = value;
    }
    return player;
  });
}

function positionsAt(lists: readonly string[][][], index: number): string[] {
  const positions: string[] = [];
  for (const list of lists) {
    for (const position of list[index] ?? []) {
      if (!positions.includes(position)) positions.push(position);
    }
  }
  return positions;
}

function repeatedId(row: number, listed: string, id: string): TableNote {
  const change = `${describeValue(listed)} is taken, so this player's is ${describeValue(id)}`;
  return { code: "repeated_id", row, message: `The id ${change}.` };
}
