import type { RoleAxes } from "./role-axes.js";
import type { AttributeName } from "./types.js";

/** All that a named role means. A game declares its own in this shape. */
export interface RoleDefinition {
  /** What it does. An axis that is left out is neutral. */
  readonly axes?: RoleAxes;
  /**
   * Where it makes sense. A cell stands for its mirror too, and an inner lane for all three.
   * Without this, wherever its axes do.
   */
  readonly cells?: readonly string[];
  /** What it needs of a player. Without this, what its cell and its axes ask for. */
  readonly attributes?: readonly AttributeName[];
  /** The foot that suits it. Without this, the one that its cell and its axes ask for. */
  readonly foot?: RoleFoot;
}

/** `outside` is the foot nearer the touchline, which crosses. `inside` suits cutting in to shoot. */
export type RoleFoot = "outside" | "inside" | "either";

/** The name of a ready-made role. */
export type RoleName =
  | "goalkeeper"
  | "sweeper_keeper"
  | "long_keeper"
  | "center_back"
  | "ball_playing_cb"
  | "stopper"
  | "cover_cb"
  | "full_back"
  | "overlapping_back"
  | "inverted_back"
  | "anchor"
  | "regista"
  | "ball_winner"
  | "box_to_box"
  | "mezzala"
  | "playmaker"
  | "roamer"
  | "wide_midfielder"
  | "winger"
  | "wide_carrier"
  | "inside_forward"
  | "target"
  | "poacher"
  | "false_nine"
  | "pressing_forward";

function role(
  cells: string,
  axes: RoleAxes,
  attributes: string,
  foot: RoleFoot = "either",
): Required<RoleDefinition> {
  return { axes, cells: cells.split(" "), attributes: attributes.split(" "), foot };
}

/** The built-in roles. */
// biome-ignore format: a role's cells and axes, and then its attributes and foot
export const ROLE_DEFINITIONS: Readonly<Record<RoleName, Required<RoleDefinition>>> = {
  goalkeeper: role("GK", { distribution: "mixed", sweeping: "balanced" },
    "gk_stopping"),
  sweeper_keeper: role("GK", { distribution: "short", sweeping: "sweeper" },
    "gk_stopping gk_distribution gk_sweeping"),
  long_keeper: role("GK", { distribution: "long", sweeping: "line" },
    "gk_stopping gk_distribution"),
  center_back: role("CB LB", { duty: "hold", on_ball: "simple" },
    "tackling marking positioning aerial strength", "outside"),
  ball_playing_cb: role("CB LB", { duty: "hold", on_ball: "link" },
    "passing long_passing composure tackling positioning", "outside"),
  stopper: role("CB LB", { duty: "hold", cover: "step_out" },
    "tackling marking strength aerial", "outside"),
  cover_cb: role("CB", { duty: "hold", cover: "sweep" },
    "pace positioning marking tackling", "outside"),
  full_back: role("LB LWB LM", { duty: "support", lateral: "hold_width", recovery: "track_back" },
    "tackling marking positioning pace stamina", "outside"),
  overlapping_back: role("LB LWB LM", { duty: "attack", lateral: "hold_width", on_ball: "cross" },
    "pace stamina crossing dribbling", "outside"),
  inverted_back: role("LB LWB", { duty: "support", lateral: "invert", on_ball: "link" },
    "passing control composure positioning"),
  anchor: role("CDM CM", { duty: "hold", on_ball: "simple", cover: "screen" },
    "positioning tackling marking strength"),
  regista: role("CDM CM", { duty: "support", depth: "drop", on_ball: "create" },
    "passing long_passing vision composure"),
  ball_winner: role("CDM CM LM", { duty: "hold", on_ball: "simple", engage: "press" },
    "tackling stamina positioning strength"),
  box_to_box: role("CDM CM CAM LM", { duty: "support", depth: "arrive_box", recovery: "track_back" },
    "stamina passing tackling movement"),
  mezzala: role("CM CAM LM", { duty: "attack", lateral: "roam", depth: "arrive_box" },
    "dribbling control passing movement"),
  playmaker: role("CDM CM CAM LM LW", { duty: "support", on_ball: "create" },
    "passing vision control composure"),
  roamer: role("CM CAM ST LM LW LF", { duty: "support", lateral: "roam", on_ball: "link" },
    "control movement passing dribbling"),
  wide_midfielder: role("LWB LM LW", { lateral: "hold_width", on_ball: "cross", recovery: "track_back" },
    "stamina crossing passing work_rate", "outside"),
  winger: role("LWB LM LW LF", { lateral: "hold_width", on_ball: "cross" },
    "pace dribbling crossing", "outside"),
  wide_carrier: role("LWB LM LW LF", { lateral: "hold_width", depth: "run_behind", on_ball: "carry" },
    "pace dribbling control"),
  inside_forward: role("LM LW LF CAM ST", { duty: "attack", lateral: "invert", depth: "run_behind", on_ball: "shoot" },
    "pace dribbling control finishing movement", "inside"),
  target: role("ST CAM LW LF", { depth: "arrive_box", on_ball: "hold_up" },
    "strength aerial control"),
  poacher: role("ST CAM LW LF", { duty: "attack", depth: "run_behind", on_ball: "shoot", recovery: "stay_high" },
    "finishing movement composure pace"),
  false_nine: role("ST CAM", { depth: "drop", on_ball: "create" },
    "vision passing control dribbling"),
  pressing_forward: role("ST CAM LW LF", { duty: "attack", depth: "run_behind", engage: "press" },
    "stamina pace work_rate movement"),
};

/** The axes of each built-in role. */
export const ROLES: Readonly<Record<RoleName, RoleAxes>> = Object.fromEntries(
  Object.entries(ROLE_DEFINITIONS).map(([name, { axes }]) => [name, axes]),
) as Record<RoleName, RoleAxes>;
