import { describeValue, type Path, type Problem } from "@oddsmith/validation";
import { Ids } from "../ids.js";
import { PROBLEM_LIMIT } from "../limits.js";
import { isBlank, readPositions, readSlot } from "../positions.js";
import type { PlayerField, SquadPlayer, TableNote } from "../types.js";
import { attributesAt, type RatedTable } from "./attributes.js";
import type { Columns } from "./columns.js";
import { problemAt } from "./grid.js";
import type { Header } from "./headers.js";
import { type Row, textAt } from "./rows.js";

type Draft = { -readonly [Key in keyof SquadPlayer]: SquadPlayer[Key] };
type Parse<T> = (text: string, path: Path, problems: Problem[]) => T;

const TEAM_FIELDS = ["club", "slot", "nation", "nationSlot"] as const;

function readTeam(text: string): string | undefined {
  return isBlank(text) ? undefined : text.normalize("NFKC").replace(/\s+/g, " ");
}

/** Reads one column. Its texts repeat, so each is parsed, and complained about, only once. */
function columnReader<T>(header: Header, parse: Parse<T>, problems: Problem[]): (row: Row) => T {
  const known = new Map<string, { readonly value: T }>();
  return (row) => {
    const text = textAt(row, header.index);
    const seen = known.get(text);
    if (seen) return seen.value;
    const found: Problem[] = [];
    const value = parse(text, [], found);
    known.set(text, { value });
    for (const problem of found) {
      problems.push({
        ...problem,
        ...problemAt(problem.code, row.number, problem.message, header),
      });
    }
    return value;
  };
}

/** Makes a player of each row. */
export function readPlayers(
  rows: readonly Row[],
  columns: Columns,
  rated: RatedTable,
  found: { readonly problems: Problem[]; readonly notes: TableNote[] },
): SquadPlayer[] {
  const { problems, notes } = found;
  const headersOf = (field: PlayerField): readonly Header[] => columns.get(field) ?? [];
  const [idHeader] = headersOf("id");
  const nameHeaders = headersOf("name");
  const positionReaders = headersOf("positions").map((header) =>
    columnReader(header, readPositions, problems),
  );
  const teamReaders = TEAM_FIELDS.flatMap((field) => {
    const parse = field === "club" || field === "nation" ? readTeam : readSlot;
    return headersOf(field).map((header) => ({
      field,
      read: columnReader(header, parse, problems),
    }));
  });

  const ids = new Ids();
  const players: SquadPlayer[] = [];
  for (const [index, row] of rows.entries()) {
    if (problems.length >= PROBLEM_LIMIT) break;
    const name = nameOf(row, nameHeaders, problems);
    // Data frames write a column of whole numbers as `9001.0`.
    const listedId = textAt(row, idHeader?.index).replace(/(?<=^\d+)\.0$/, "");
    const id = ids.claim(listedId || name);
    if (listedId && id !== listedId) notes.push(repeatedId(row, listedId, id));

    const positions = positionsOf(row, positionReaders);
    const player: Draft = { id, name, positions, attributes: attributesAt(rated, index) };
    for (const { field, read } of teamReaders) {
      const value = read(row);
      if (value !== undefined) player[field] = value;
    }
    players.push(player);
  }
  return players;
}

function nameOf(row: Row, headers: readonly Header[], problems: Problem[]): string {
  const parts = headers.map(({ index }) => textAt(row, index));
  const name = parts.join(" ").replace(/\s+/g, " ").trim().normalize();
  if (name === "") {
    problems.push(problemAt("missing_field", row.number, "Missing. Expected a name.", headers[0]));
  }
  return name;
}

function positionsOf(row: Row, readers: readonly ((row: Row) => string[])[]): string[] {
  const positions: string[] = [];
  for (const read of readers) {
    for (const position of read(row)) if (!positions.includes(position)) positions.push(position);
  }
  return positions;
}

function repeatedId({ number }: Row, listed: string, id: string): TableNote {
  const change = `${describeValue(listed)} is taken, so this player's is ${describeValue(id)}`;
  return { code: "repeated_id", row: number, message: `The id ${change}.` };
}
