import { CELLS, cellOfPosition } from "@oddsmith/tactic";
import { foldName, type Path, type Problem, unknownName } from "@oddsmith/validation";

/** Other names of the positions, in English and Portuguese. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  GK: "GOL, GR, goleiro, guarda-redes, goalkeeper, keeper",
  CB: "ZAG, DC, SW, zagueiro, líbero, center back, centre back, sweeper",
  RB: "LD, DR, lateral direito, right back",
  LB: "LE, DL, lateral esquerdo, left back",
  RWB: "ADD, ala direito, right wing back",
  LWB: "ADE, ala esquerdo, left wing back",
  CDM: "VOL, DM, volante, defensive midfielder",
  CM: "MC, MF, MID, meio-campo, meio-campista, midfielder, central midfielder",
  RM: "MD, MR, meia direita, right midfielder",
  LM: "ME, ML, meia esquerda, left midfielder",
  CAM: "MEI, AM, meia, meia-atacante, meia ofensivo, attacking midfielder",
  RW: "PD, ponta direita, right winger, right wing",
  LW: "PE, ponta esquerda, left winger, left wing",
  CF: "CF, SA, SS, segundo atacante, second striker",
  ST: "ATA, CA, FW, FWD, atacante, centroavante, striker, forward, center forward, centre forward",
  LST: "LS",
  RST: "RS",
  "CB LB RB": "DF, DEF, defensor, defender",
  "RB LB": "LAT, lateral, full back",
  SUB: "SUB, substitute, bench, banco, reserva",
  RES: "RES, reserve",
};

/** What spreadsheets hold in place of an empty cell. */
const BLANK = /^(?:\p{Pd}*|#?n\/?a|nan|null|none|\?)$/iu;

const KNOWN = new Map<string, readonly string[]>([
  ...CELLS.map((cell) => [foldName(cell), [cell]] as const),
  ...Object.entries(OTHER_NAMES).flatMap(([positions, names]) =>
    names.split(", ").map((name) => [foldName(name), positions.split(" ")] as const),
  ),
]);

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

/** The positions in text such as `RB, CM`, `LW/ST`, `ST LW` or `Lateral direito`. */
export function readPositions(text: string, path: Path, problems: Problem[]): string[] {
  const list = withoutTag(text);
  if (isBlank(list)) return [];
  const positions = list.split(/[,;/|]/).flatMap((part) => {
    const whole = KNOWN.get(foldName(part));
    if (whole) return whole;
    const words = part.split(/[\s-]+/).filter(Boolean);
    const known = words.map((word) => KNOWN.get(foldName(word)));
    if (known.includes(undefined)) problems.push(unknownPosition(part.trim(), path));
    return known.flatMap((found) => found ?? []);
  });
  return [...new Set(positions)].filter((position) => !isBench(position));
}

/** The cell that text names, or `SUB` or `RES`. */
export function readSlot(text: string, path: Path, problems: Problem[]): string | undefined {
  const name = withoutTag(text);
  if (isBlank(name)) return undefined;
  const [slot, another] = KNOWN.get(foldName(name)) ?? [];
  if (slot && !another) return cellOfPosition(slot) ?? slot;
  problems.push(unknownName("unknown_cell", path, "cell", name, [...CELLS, "SUB", "RES"]));
  return undefined;
}
