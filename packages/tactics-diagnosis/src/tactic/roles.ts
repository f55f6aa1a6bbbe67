import { isWide, type Place, type RoleAxes } from "@oddsmith/tactic";

/** A role with every axis set. */
export type Role = Required<RoleAxes>;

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

/** The values of each role axis. The last three axes are the keeper's. */
export const ROLE_AXES: { readonly [Axis in keyof Role]: readonly Role[Axis][] } = {
  duty: ["hold", "support", "attack"],
  lateral: ["hold_width", "natural", "invert", "roam"],
  depth: ["drop", "natural", "run_behind", "arrive_box"],
  on_ball: ["simple", "link", "create", "carry", "cross", "shoot", "hold_up"],
  engage: ["hold", "balanced", "press"],
  cover: ["none", "screen", "sweep", "step_out"],
  recovery: ["track_back", "balanced", "stay_high"],
  distribution: ["short", "mixed", "long", "quick"],
  sweeping: ["line", "balanced", "sweeper"],
  claiming: ["stay", "balanced", "claim"],
};

/** The axes of each named role. */
export const ROLES: Readonly<Record<RoleName, RoleAxes>> = {
  goalkeeper: { distribution: "mixed", sweeping: "balanced" },
  sweeper_keeper: { distribution: "short", sweeping: "sweeper" },
  long_keeper: { distribution: "long", sweeping: "line" },
  center_back: { duty: "hold", on_ball: "simple" },
  ball_playing_cb: { duty: "hold", on_ball: "create" },
  stopper: { duty: "hold", cover: "step_out" },
  cover_cb: { duty: "hold", cover: "sweep" },
  full_back: { duty: "support", lateral: "hold_width", recovery: "track_back" },
  overlapping_back: { duty: "attack", lateral: "hold_width", on_ball: "cross" },
  inverted_back: { duty: "support", lateral: "invert", on_ball: "link" },
  anchor: { duty: "hold", on_ball: "simple", cover: "screen" },
  regista: { duty: "support", depth: "drop", on_ball: "create" },
  ball_winner: { on_ball: "simple", engage: "press" },
  box_to_box: { duty: "support", depth: "arrive_box", recovery: "track_back" },
  mezzala: { duty: "attack", lateral: "roam" },
  playmaker: { duty: "support", on_ball: "create" },
  roamer: { duty: "support", lateral: "roam", on_ball: "link" },
  wide_midfielder: { lateral: "hold_width", on_ball: "cross", recovery: "track_back" },
  winger: { lateral: "hold_width", on_ball: "cross" },
  wide_carrier: { lateral: "hold_width", depth: "run_behind", on_ball: "carry" },
  inside_forward: { duty: "attack", lateral: "invert", on_ball: "shoot" },
  target: { depth: "arrive_box", on_ball: "hold_up" },
  poacher: { duty: "attack", depth: "run_behind", on_ball: "shoot", recovery: "stay_high" },
  false_nine: { depth: "drop", on_ball: "create" },
  pressing_forward: { duty: "attack", depth: "run_behind", engage: "press" },
};

const NEUTRAL: Role = {
  duty: "support",
  lateral: "natural",
  depth: "natural",
  on_ball: "link",
  engage: "balanced",
  cover: "none",
  recovery: "balanced",
  distribution: "mixed",
  sweeping: "balanced",
  claiming: "balanced",
};

function usualAxes(place: Place): RoleAxes {
  if (isWide(place)) return ROLES.winger;
  if (place.band === "ST") return { depth: "run_behind" };
  return place.cell === "CAM" ? ROLES.playmaker : {};
}

/** Fills in a role, or the cell's usual one. Duty has no neutral value, so it follows the cell. */
export function completeRole(place: Place, axes: RoleAxes = usualAxes(place)): Role {
  const staysBack = !isWide(place) && (place.band === "D" || place.band === "DM");
  return { ...NEUTRAL, duty: staysBack ? "hold" : "support", ...axes };
}
