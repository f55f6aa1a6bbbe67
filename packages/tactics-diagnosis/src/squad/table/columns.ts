import { ATTRIBUTES, type Attribute } from "@oddsmith/tactic";
import {
  describeValue,
  failIfAny,
  nearestName,
  type Problem,
  unknownName,
} from "@oddsmith/validation";
import type { ColumnField, ColumnMap, PlayerField, TableLayout, TableNote } from "../types.js";
import { type Grid, problemAt } from "./grid.js";
import {
  EA_HEADERS,
  type Header,
  KNOWN_KEYS,
  keysOf,
  MORE_POSITIONS,
  OWN_HEADERS,
  PLAYER_HEADERS,
  readHeader,
} from "./headers.js";

/** The columns that each field is read from. A field with none is absent. */
export type Columns = ReadonlyMap<ColumnField, readonly Header[]>;

export const COLUMN_FIELDS: readonly ColumnField[] = [
  ...(Object.keys(PLAYER_HEADERS) as PlayerField[]),
  ...ATTRIBUTES,
];

function mappedHeaders(map: ColumnMap, field: ColumnField): string[] {
  return [map[field] ?? []].flat();
}

/** Tells the headers that we know, or that the caller has mapped, from any other cell. */
export function headerTest(map: ColumnMap): (header: Header) => boolean {
  const mapped = COLUMN_FIELDS.flatMap((field) => mappedHeaders(map, field));
  const keys = new Set(mapped.map((text) => readHeader(text, 0).key));
  return ({ key }) => KNOWN_KEYS.has(key) || keys.has(key);
}

function findFirst(headers: readonly Header[], spellings: string): Header[] {
  for (const key of keysOf(spellings)) {
    const header = headers.find((candidate) => candidate.key === key);
    if (header) return [header];
  }
  return [];
}

function findAttribute(headers: readonly Header[], name: Attribute, layout: TableLayout): Header[] {
  const contested = name === (layout === "ea" ? "positioning" : "movement");
  const free = contested ? headers.filter(({ key }) => key !== "positioning") : headers;
  const ours = findFirst(free, OWN_HEADERS[name]);
  const theirs = EA_HEADERS[name].flatMap((spellings) => findFirst(free, spellings));
  const [preferred, other] = layout === "ea" ? [theirs, ours] : [ours, theirs];
  return preferred.length > 0 ? preferred : other;
}

function findField(headers: readonly Header[], field: ColumnField, layout: TableLayout): Header[] {
  if (field === "positions") {
    return [PLAYER_HEADERS.positions, MORE_POSITIONS].flatMap((list) => findFirst(headers, list));
  }
  return isPlayerField(field)
    ? findFirst(headers, PLAYER_HEADERS[field])
    : findAttribute(headers, field, layout);
}

function isPlayerField(field: ColumnField): field is PlayerField {
  return field in PLAYER_HEADERS;
}

function findMapped({ headers }: Grid, map: ColumnMap, problems: Problem[]): Columns {
  const names = headers.map(({ text }) => text).filter(Boolean);
  const find = (field: ColumnField, name: string): Header[] => {
    const { key } = readHeader(name, 0);
    const header = headers.find(({ text }) => text === name) ?? headers.find((h) => h.key === key);
    if (header) return [header];
    problems.push(unknownName("unknown_column", ["columns", field], "column", name, names));
    return [];
  };
  return new Map(
    COLUMN_FIELDS.filter((field) => map[field] !== undefined).map((field) => [
      field,
      mappedHeaders(map, field).flatMap((name) => find(field, name)),
    ]),
  );
}

/** `Pace` beside `pace` is a repeat too, unless the caller's map has chosen one of them. */
function repeatedColumns(
  { headers, headerRow }: Grid,
  columns: Columns,
  free: readonly Header[],
): Problem[] {
  const isSame = (a: Header, b: Header): boolean =>
    free.includes(a) && free.includes(b) ? a.key === b.key : a.text === b.text;
  return [...new Set([...columns.values()].flat())].flatMap((header) => {
    const twin = headers.find((other) => other !== header && isSame(header, other));
    if (!twin) return [];
    const message = `Columns ${header.index + 1} and ${twin.index + 1} share this name. Rename one.`;
    return [problemAt("duplicate_column", headerRow, message, header)];
  });
}

function missingColumns({ headers, headerRow }: Grid, columns: Columns): Problem[] {
  const named = headers.filter(({ text }) => text !== "").slice(0, 8);
  const found = `Found ${named.map(({ text }) => describeValue(text)).join(", ") || "nothing"}.`;
  const missing = (code: string, what: string): Problem[] => [
    problemAt(code, headerRow, `${what} ${found} Rename the headers, or give a column map.`),
  ];
  if (![...columns.keys()].some((field) => field !== "name" && field !== "id")) {
    return missing("no_usable_column", 'No column is a position or an attribute, such as "pace".');
  }
  return columns.has("name") ? [] : missing("missing_column", 'No column is the player\'s "name".');
}

export function chooseColumns(grid: Grid, layout: TableLayout, map: ColumnMap): Columns {
  const problems: Problem[] = [];
  const mapped = findMapped(grid, map, problems);
  failIfAny(problems);

  const spokenFor = [...mapped.values()].flat();
  const free = grid.headers.filter((header) => !spokenFor.includes(header));
  const columns = new Map<ColumnField, readonly Header[]>();
  for (const field of COLUMN_FIELDS) {
    const headers = mapped.get(field) ?? findField(free, field, layout);
    if (headers.length > 0) columns.set(field, headers);
  }
  failIfAny([...missingColumns(grid, columns), ...repeatedColumns(grid, columns, free)]);
  return columns;
}

/** Short names are near too many others for a likeness to mean anything. */
const SHORTEST_MISSPELLING = 5;

/** Notes the unused headers that look like a field which no column gave. */
export function misspellings(
  unused: readonly Header[],
  columns: Columns,
  row: number,
): TableNote[] {
  const spellings = { ...PLAYER_HEADERS, ...OWN_HEADERS };
  const wanted = COLUMN_FIELDS.filter((field) => !columns.has(field)).flatMap((field) =>
    spellings[field].split(" "),
  );
  return unused.flatMap(({ key, text }) => {
    const isCandidate = key.length >= SHORTEST_MISSPELLING && !KNOWN_KEYS.has(key);
    const meant = isCandidate ? nearestName(key, wanted) : undefined;
    if (!meant || keysOf(meant)[0]?.[0] !== key[0]) return [];
    const message = `Column ${describeValue(text)} was not read. Did you mean "${meant}"?`;
    return [{ code: "misspelled_column", row, message }];
  });
}
