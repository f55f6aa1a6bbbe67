/** How a slot is played. An axis that is left out is neutral. */
export interface RoleAxes {
  readonly duty?: "hold" | "support" | "attack";
  readonly lateral?: "hold_width" | "natural" | "invert" | "roam";
  readonly depth?: "drop" | "natural" | "run_behind" | "arrive_box";
  readonly on_ball?: "simple" | "link" | "create" | "carry" | "cross" | "shoot" | "hold_up";
  readonly engage?: "hold" | "balanced" | "press";
  readonly cover?: "none" | "screen" | "sweep" | "step_out";
  readonly recovery?: "track_back" | "balanced" | "stay_high";
  /** For the keeper. */
  readonly distribution?: "short" | "mixed" | "long" | "quick";
  /** For the keeper. */
  readonly sweeping?: "line" | "balanced" | "sweeper";
  /** For the keeper. */
  readonly claiming?: "stay" | "balanced" | "claim";
}

/** A role with every axis set. */
export type Role = Required<RoleAxes>;

/** The values of each role axis. */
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

/** The axes that only a keeper has. All the others are an outfield player's. */
export const KEEPER_AXES: readonly (keyof Role)[] = ["distribution", "sweeping", "claiming"];
