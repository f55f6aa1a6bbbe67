import type { Attribute } from "@oddsmith/tactic";
import { foldName } from "@oddsmith/validation";
import type { PlayerField } from "../types.js";

/** Spellings of one column, the most trusted first. Case, accents and separators never matter. */
type Spellings = string;

export const PLAYER_HEADERS: Readonly<Record<PlayerField, Spellings>> = {
  id: "id sofifa_id player_id player_api_id",
  name:
    "short_name known_as name nome player_name player jogador nome_do_jogador atleta apelido " +
    "long_name full_name nome_completo",
  positions:
    "player_positions positions preferred_positions preferred_position preffered_position " +
    "positions_played best_position posições posição position pos",
  club: "club_name club clube team_name team time equipe",
  slot: "club_position team_position slot escalação",
  nation: "nationality_name nationality nation country_name country nacionalidade país seleção",
  nationSlot:
    "nation_position national_position national_team_position country_position nation_slot",
};

/** A column that adds to the positions of another. */
export const MORE_POSITIONS: Spellings =
  "alternative_positions alternate_positions other_positions secondary_position position_2 " +
  "posição_secundária outras_posições posição_2";

/** Our names and their Portuguese. EA's summary figures come last, for tables with no others. */
export const OWN_HEADERS: Readonly<Record<Attribute, Spellings>> = {
  pace: "pace velocidade ritmo pac pace_total",
  stamina: "stamina resistência fôlego",
  strength: "strength força",
  aerial: "aerial jogo_aéreo aéreo bola_aérea cabeceio cabeceamento",
  passing: "passing passe passes passe_curto pas passing_total",
  long_passing: "long_passing passe_longo passes_longos lançamento lançamentos",
  vision: "vision visão visão_de_jogo",
  control: "control controle controle_de_bola domínio",
  dribbling: "dribbling drible dribles dri dribbling_total",
  crossing: "crossing cruzamento cruzamentos",
  finishing: "finishing finalização finalizações",
  long_shots: "long_shots chute_de_longe chutes_de_longe chute_longo chutes_longos",
  movement: "movement movimentação movimento",
  tackling: "tackling desarme desarmes",
  marking: "marking marcação",
  positioning: "positioning defensive_positioning posicionamento",
  composure: "composure compostura frieza",
  work_rate: "work_rate dedicação empenho intensidade índice_de_trabalho",
  gk_stopping: "gk_stopping reflexos reflexo defesa_do_goleiro",
  gk_distribution: "gk_distribution reposição reposição_de_bola distribuição",
  gk_sweeping: "gk_sweeping saída_do_gol saída_de_gol",
};

/** The EA columns whose mean is each attribute. */
export const EA_HEADERS: Readonly<Record<Attribute, readonly Spellings[]>> = {
  pace: ["movement_sprint_speed sprint_speed sprint speed", "movement_acceleration acceleration"],
  stamina: ["power_stamina stamina"],
  strength: ["power_strength strength"],
  aerial: ["power_jumping jumping", "attacking_heading_accuracy heading_accuracy heading"],
  passing: ["attacking_short_passing short_passing short_pass"],
  long_passing: ["skill_long_passing long_passing long_pass"],
  vision: ["mentality_vision vision"],
  control: ["skill_ball_control ball_control"],
  dribbling: ["skill_dribbling dribbling"],
  crossing: ["attacking_crossing crossing"],
  finishing: ["attacking_finishing finishing"],
  long_shots: ["power_long_shots long_shots"],
  movement: [
    "mentality_positioning mentality_att_positioning mentality_attack_position " +
      "attacking_position attack_position att_position attacking_positioning att_positioning " +
      "positioning",
  ],
  tackling: ["defending_standing_tackle standing_tackle stand_tackle"],
  marking: [
    "defending_marking_awareness defending_marking defending_defensive_awareness " +
      "marking_awareness defensive_awareness def_awareness marking",
  ],
  positioning: ["mentality_interceptions interceptions"],
  composure: ["mentality_composure composure"],
  work_rate: [
    "work_rate attacking_work_rate att_work_rate a/w",
    "defensive_work_rate def_work_rate d/w",
  ],
  gk_stopping: [
    "goalkeeping_reflexes goalkeeping_gk_reflexes goalkeeper_reflexes gk_reflexes",
    "goalkeeping_handling goalkeeping_gk_handling goalkeeper_handling gk_handling",
  ],
  gk_distribution: ["goalkeeping_kicking goalkeeping_gk_kicking goalkeeper_kicking gk_kicking"],
  gk_sweeping: ["goalkeeping_speed goalkeeper_speed gk_speed"],
};

/** Headers that give no attribute, yet mark a table as EA's. */
const EA_MARKS: Spellings =
  "sofifa_id short_name player_positions preffered_position weak_foot skill_moves reactions " +
  "shot_power sliding_tackle volleys curve physic gk_diving";

/** EA's tables nearly always have one of these, but designers add them to their own too. */
export const EA_HINTS: ReadonlySet<string> = new Set(keysOf("overall ovr potential"));

/** Summary figures, which only EA's tables have. */
const EA_SUMMARIES: Spellings = "pac pas dri pace_total passing_total dribbling_total";

/** Spellings as they are compared. */
export function keysOf(...spellings: readonly Spellings[]): string[] {
  return spellings.flatMap((list) => list.split(" ")).map(foldName);
}

const ours = new Set(keysOf(...Object.values(OWN_HEADERS)));
const theirs = new Set(keysOf(...Object.values(EA_HEADERS).flat()));
const marks = new Set(keysOf(EA_MARKS, EA_SUMMARIES));
const inBoth = new Set([...keysOf("pace passing"), ...[...ours].filter((key) => theirs.has(key))]);

/** Every header that gives a field. */
export const KNOWN_KEYS: ReadonlySet<string> = new Set([
  ...keysOf(...Object.values(PLAYER_HEADERS)),
  ...ours,
  ...theirs,
]);

/** 1 for a header that only EA's tables have, -1 for one that only ours have, and otherwise 0. */
export function leaningOf(key: string): number {
  if (inBoth.has(key)) return 0;
  if (theirs.has(key) || marks.has(key)) return 1;
  return ours.has(key) ? -1 : 0;
}

/** A scale after a name: `Pace (0-20)`, `Pace [20]`, `Pace /20`, or `Pace (%)` for 100. */
const SCALE_SUFFIX =
  /(?:[([]\s?(?:[01]\s?(?:\p{Pd}|a|to)\s?|\/)?([1-9]\d{0,2})\s?[)\]]|\/\s?([1-9]\d{0,2})|%|\(%\))$/u;

/** One cell of the header row. */
export interface Header {
  readonly index: number;
  readonly text: string;
  readonly key: string;
  /** The top of the scale, where the header states one. */
  readonly scale?: number;
}

export function readHeader(cell: string, index: number): Header {
  const text = cell.trim();
  const suffix = SCALE_SUFFIX.exec(text);
  const scale = suffix ? Number(suffix[1] ?? suffix[2] ?? 100) : undefined;
  return { index, text, key: foldName(text.slice(0, suffix?.index)), scale };
}
