import { describeValue, type Problem } from "@oddsmith/validation";
import { Ids } from "../ids.js";
import { isBlank, readPositions, readSlot } from "../positions.js";
import type { PlayerField, SquadPlayer, TableNote } from "../types.js";
import { attributeReader, type RatedTable } from "./attributes.js";
import type { Body, Parse } from "./body.js";
import type { Columns } from "./columns.js";
import { problemAt } from "./grid.js";

type Draft = { -readonly [Key in keyof SquadPlayer]: SquadPlayer[Key] };

function readName(text: string): string {
  return text.normalize().replace(/\s+/g, " ");
}

/** Data frames write a column of whole numbers as `9001.0`. */
function readId(text: string): string {
  return text.replace(/^(\d+)\.0$/, "$1");
}

function readTeam(text: string): string | undefined {
  return isBlank(text) ? undefined : readName(text.normalize("NFKC"));
}

/** Makes a player of each row. */
export function readPlayers(
  body: Body,
  columns: Columns,
  rated: RatedTable,
  { problems, notes }: { readonly problems: Problem[]; readonly notes: TableNote[] },
): SquadPlayer[] {
  const read = <T>(field: PlayerField, parse: Parse<T>): T[][] =>
    (columns.get(field) ?? []).map((header) => body.parse(header, parse, problems));
  const [listedIds] = read("id", readId);
  const nameParts = read("name", readName);
  const positionLists = read("positions", readPositions);
  const teams = [
    { field: "club", values: read("club", readTeam)[0] },
    { field: "slot", values: read("slot", readSlot)[0] },
    { field: "nation", values: read("nation", readTeam)[0] },
    { field: "nationSlot", values: read("nationSlot", readSlot)[0] },
  ] as const;

  const attributesAt = attributeReader(rated);
  const ids = new Ids();
  return Array.from({ length: body.size }, (_, index) => {
    const row = body.rowOf(index);
    const name = nameParts
      .map((part) => part[index])
      .join(" ")
      .trim();
    if (name === "") {
      const [header] = columns.get("name") ?? [];
      problems.push(problemAt("missing_field", row, "Missing. Expected a name.", header));
    }
    const listedId = listedIds?.[index];
    const id = ids.claim(listedId || name);
    if (listedId && id !== listedId) notes.push(repeatedId(row, listedId, id));

    const positions = positionsAt(positionLists, index);
    const player: Draft = { id, name, positions, attributes: attributesAt(index) };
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
