import { CELLS, type PositionNames } from "@oddsmith/tactic";
import { foldName, own, type Path, type Problem, unknownName } from "@oddsmith/validation";

/** Other names of the positions, in words and as other games shorten them. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  GK: "GOL, GR, goleiro, guarda-redes, goalkeeper, keeper",
  CB: "ZAG, DC, SW, zagueiro, líbero, center back, centre back, sweeper",
  RB: "LD, DR, lateral direito, right back",
  LB: "LE, DL, lateral esquerdo, left back",
  RWB: "ADD, WBR, ala direito, right wing back",
  LWB: "ADE, WBL, ala esquerdo, left wing back",
  CDM: "VOL, DM, DMC, DMF, volante, defensive midfielder",
  CM: "MC, CMF, MF, MID, meio-campo, meio-campista, midfielder, central midfielder",
  RM: "MD, MR, RMF, meia direita, right midfielder",
  LM: "ME, ML, LMF, meia esquerda, left midfielder",
  CAM: "MEI, AM, AMC, AMF, meia, meia-atacante, meia ofensivo, attacking midfielder",
  RW: "PD, AMR, RWF, ponta direita, right winger, right wing",
  LW: "PE, AML, LWF, ponta esquerda, left winger, left wing",
  CF: "CF, SA, SS, segundo atacante, second striker",
  ST: "ATA, CA, STC, FW, FWD, atacante, centroavante, striker, forward, center forward, centre forward",
  LST: "LS",
  RST: "RS",
  "CB LB RB": "DF, DEF, defensor, defender",
  "RB LB": "LAT, lateral, full back",
  SUB: "SUB, substitute, bench, banco, reserva",
  RES: "RES, reserve",
};

/** What spreadsheets hold in place of an empty cell. */
const BLANK = /^(?:\p{Pd}*|#?n\/?a|nan|null|none|\?)$/iu;

/** Football Manager's lines, each with its cell on the right, on the left and in the center. */
const LINES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  D: { R: "RB", L: "LB", C: "CB" },
  WB: { R: "RWB", L: "LWB" },
  DM: { C: "CDM" },
  M: { R: "RM", L: "LM", C: "CM" },
  AM: { R: "RW", L: "LW", C: "CAM" },
  ST: { C: "ST" },
};

/** Lines and their sides, as in `D/WB (RL)`. */
export const LINES_AND_SIDES: RegExp =
  /\b((?:(?:D|WB|DM|M|AM|ST)\/){0,5}(?:D|WB|DM|M|AM|ST)) ?\(([RLC]{1,3})\)/i;

/** The positions that each name stands for, by its folded name. */
export type Dialect = ReadonlyMap<string, readonly string[]>;

const KNOWN: Dialect = new Map<string, readonly string[]>([
  ...CELLS.map((cell) => [foldName(cell), [cell]] as const),
  ...Object.entries(OTHER_NAMES).flatMap(([positions, names]) =>
    names.split(", ").map((name) => [foldName(name), positions.split(" ")] as const),
  ),
]);

/** The names that one file uses. In EA's tables `CF` plays off the striker; elsewhere he is one. */
export function dialectOf(ownNames: PositionNames, centerForward: "CF" | "ST"): Dialect {
  return new Map([...KNOWN, ["cf", [centerForward]], ...ownNames]);
}

/** Whether a trimmed cell says that its value is unknown. */
export function isBlank(text: string): boolean {
  return BLANK.test(text);
}

function isBench(position: string): boolean {
  return position === "SUB" || position === "RES";
}

/** Some scraped tables leave a tag in front: `<span class="pos">CAM`. */
function withoutTag(text: string): string {
  return text.replace(/^<span[^>]*>/, "").trim();
}

function unknownPosition(name: string, path: Path): Problem {
  const names = [...CELLS, ...Object.values(OTHER_NAMES).flatMap((list) => list.split(", "))];
  return unknownName("unknown_position", path, "position", name, names);
}

/** Rewrites `D (RL), AM (C)` as `RB/LB, CAM`. What names no cell is left to be reported. */
function spellOutSides(text: string): string {
  return text.replace(new RegExp(LINES_AND_SIDES, "gi"), (whole, lines: string, sides: string) => {
    const cells = lines
      .toUpperCase()
      .split("/")
      .flatMap((line) =>
        [...sides.toUpperCase()].flatMap((side) => own(LINES, line)?.[side] ?? []),
      );
    return cells.join("/") || whole;
  });
}

/** Each name in a list of positions, with what it stands for, or nothing if it is not known. */
function lookUp(list: string, dialect: Dialect): { name: string; positions?: readonly string[] }[] {
  return spellOutSides(list)
    .split(/[,;/|]/)
    .map((part) => {
      const name = part.trim();
      const whole = dialect.get(foldName(name));
      if (whole) return { name, positions: whole };
      const known = name
        .split(/[\s-]+/)
        .filter(Boolean)
        .map((word) => dialect.get(foldName(word)));
      return known.includes(undefined)
        ? { name }
        : { name, positions: known.flatMap((found) => found ?? []) };
    });
}

export function namesPositions(text: string, dialect: Dialect): boolean {
  const found = lookUp(withoutTag(text), dialect);
  return found.every(({ positions }) => positions?.some((position) => !isBench(position)));
}

/** The positions in text such as `RB, CM`, `LW/ST`, `ST LW`, `D (RLC)` or `Lateral direito`. */
export function readPositions(
  text: string,
  dialect: Dialect,
  path: Path,
  problems: Problem[],
): string[] {
  const list = withoutTag(text);
  if (isBlank(list)) return [];
  const listed = lookUp(list, dialect).flatMap(({ name, positions }) => {
    if (!positions) problems.push(unknownPosition(name, path));
    return positions ?? [];
  });
  return [...new Set(listed)].filter((position) => !isBench(position));
}

/** The cell that text names, or `SUB` or `RES`. Some tables write `-1` for none. */
export function readSlot(
  text: string,
  dialect: Dialect,
  path: Path,
  problems: Problem[],
): string | undefined {
  const name = withoutTag(text);
  if (isBlank(name) || /^-1(?:\.0)?$/.test(name)) return undefined;
  const [slot, another] = dialect.get(foldName(spellOutSides(name))) ?? [];
  if (slot && !another) return slot === "CF" ? "CAM" : slot;
  problems.push(unknownName("unknown_cell", path, "cell", name, [...CELLS, "SUB", "RES"]));
  return undefined;
}
