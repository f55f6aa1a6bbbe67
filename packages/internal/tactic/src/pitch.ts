/** A row of the pitch, from the team's own goal forward. */
export type Band = "GK" | "D" | "DM" | "M" | "AM" | "ST";

/** A column of the pitch. Left and right are as the team attacks. */
export type Lane = "L" | "LC" | "C" | "RC" | "R";

/** `def` is band D and the wing-backs, `att` is band ST and the wingers, `mid` is the rest. */
export type Sector = "gk" | "def" | "mid" | "att";

/** A place on the pitch, where a band meets a lane. */
// biome-ignore format: one band a line draws the pitch
export type Cell =
  | "LF" | "LST" | "ST" | "RST" | "RF"
  | "LW" | "LAM" | "CAM" | "RAM" | "RW"
  | "LM" | "LCM" | "CM" | "RCM" | "RM"
  | "LWB" | "LDM" | "CDM" | "RDM" | "RWB"
  | "LB" | "LCB" | "CB" | "RCB" | "RB"
  | "GK";

/** Where a cell lies. */
export interface Place {
  readonly cell: Cell;
  readonly band: Band;
  readonly lane: Lane;
  readonly sector: Sector;
  /** From 0 (the goal) to 5 (band ST). */
  readonly row: number;
  /** From 0 (lane L) to 4 (lane R). */
  readonly column: number;
}

const LANES: readonly Lane[] = ["L", "LC", "C", "RC", "R"];

const OUTFIELD: readonly (readonly [Band, readonly [Cell, Cell, Cell, Cell, Cell]])[] = [
  ["D", ["LB", "LCB", "CB", "RCB", "RB"]],
  ["DM", ["LWB", "LDM", "CDM", "RDM", "RWB"]],
  ["M", ["LM", "LCM", "CM", "RCM", "RM"]],
  ["AM", ["LW", "LAM", "CAM", "RAM", "RW"]],
  ["ST", ["LF", "LST", "ST", "RST", "RF"]],
];

/** Whether a lane runs along a touchline. */
export function isWide({ lane }: Pick<Place, "lane">): boolean {
  return lane === "L" || lane === "R";
}

function sectorOf(band: Band, lane: Lane): Sector {
  if (band === "D" || (band === "DM" && isWide({ lane }))) return "def";
  if (band === "ST" || (band === "AM" && isWide({ lane }))) return "att";
  return "mid";
}

function layOutPitch(): Record<Cell, Place> {
  const goal: Place = { cell: "GK", band: "GK", lane: "C", sector: "gk", row: 0, column: 2 };
  const outfield = OUTFIELD.flatMap(([band, cells], index) =>
    cells.map((cell, column): Place => {
      const lane = LANES[column] ?? "C";
      return { cell, band, lane, sector: sectorOf(band, lane), row: index + 1, column };
    }),
  );
  const entries = [goal, ...outfield].map((place) => [place.cell, place]);
  return Object.fromEntries(entries);
}

/** Every cell's place, in order of band and then lane. */
export const PITCH: Readonly<Record<Cell, Place>> = layOutPitch();

/** Every cell, in order of band and then lane. */
export const CELLS: readonly Cell[] = Object.values(PITCH).map(({ cell }) => cell);

const RANKS: ReadonlyMap<string, number> = new Map(CELLS.map((cell, rank) => [cell, rank]));

/** Sorts by band, then lane. Stored keys depend on this order. */
export function compareCells(a: Cell, b: Cell): number {
  return (RANKS.get(a) ?? 0) - (RANKS.get(b) ?? 0);
}

/** The cell that a text names, in any letter case. */
export function cellNamed(text: string): Cell | undefined {
  const rank = RANKS.get(text) ?? RANKS.get(text.trim().toUpperCase());
  return rank === undefined ? undefined : CELLS[rank];
}

/** Whether two cells are one position, sides apart: both inner lanes of a band, or both its ends. */
export function areAlike(a: Cell, b: Cell): boolean {
  return PITCH[a].band === PITCH[b].band && isWide(PITCH[a]) === isWide(PITCH[b]);
}

/** Whether two cells touch, diagonals included. The goal touches none. */
export function areNeighbors(a: Cell, b: Cell): boolean {
  if (a === b || a === "GK" || b === "GK") return false;
  const rows = Math.abs(PITCH[a].row - PITCH[b].row);
  const columns = Math.abs(PITCH[a].column - PITCH[b].column);
  return rows <= 1 && columns <= 1;
}

/**
 * Spreads two or three of a middle cell, such as `CB, CB`, over the free inner lanes of its band,
 * from left to right. Where they do not fit, or in any other cell, they stay as they are.
 */
export function spreadCells(cells: readonly Cell[]): Cell[] {
  const spread = [...cells];
  for (const [, [, left, middle, right]] of OUTFIELD) {
    const count = cells.filter((cell) => cell === middle).length;
    if (count < 2) continue;
    const free = [left, middle, right].filter((cell) => cell === middle || !cells.includes(cell));
    if (count > free.length) continue;
    const targets = count < free.length ? [left, right] : free;
    for (const [index, cell] of cells.entries()) {
      if (cell === middle) spread[index] = targets.shift() ?? cell;
    }
  }
  return spread;
}

/** How many of the cells lie in each outfield sector, as `4-3-3`. Similar shapes share it. */
export function sectorsOf(cells: readonly Cell[]): string {
  const counts = { gk: 0, def: 0, mid: 0, att: 0 };
  for (const cell of cells) counts[PITCH[cell].sector] += 1;
  return `${counts.def}-${counts.mid}-${counts.att}`;
}
