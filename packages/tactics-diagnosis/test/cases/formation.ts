import { shaped } from "../tactics.js";

/** A shape that raises a rule, and a like one that does not. */
const pair = (raises, quiet, strategy = {}) => [shaped(raises, strategy), shaped(quiet, strategy)];

const BACK_FOUR = "GK LB LCB RCB RB";

// biome-ignore format: one rule a line
export const formationCases = {
  player_count: pair("4-4-1", "4-4-2"),
  no_goalkeeper: pair("CB LB LCB RCB RB LM LCM RCM RM LST RST", "5-3-2"),
  extra_goalkeeper: pair(`GK ${BACK_FOUR} LM LCM RCM RM ST`, "4-5-1"),
  shared_cell: pair(`${BACK_FOUR} LM LCM RCM RM LST LST`, `${BACK_FOUR} LM LCM RCM RM ST ST`),
  no_defense: pair("2-4-4", "3-3-4"),
  too_few_center_backs: pair("GK LB CB RB CDM LCM CM RCM LW ST RW", "4-3-3"),
  no_midfield: pair("5-0-5", "5-1-4"),
  hollow_midfield: pair("5-1-4", "4-2-4"),
  no_attack: pair("5-5-0", "5-4-1"),
  strikerless: pair("4-3-3-0", "4-3-3"),
  midfield_cluster: pair(`${BACK_FOUR} LDM RDM LCM RCM LAM RAM`, "4-3-2-1"),
  flank_crowded: pair(`${BACK_FOUR} LWB LM LW LCM RCM ST`, `${BACK_FOUR} RM LM LW LCM RCM ST`),
  flank_empty: pair("GK LCB CB RCB RB LCM CM RCM RW LST RST", "GK LCB CB RCB RB LCM CM RCM LW LST RST"),
  flank_exposed: pair("GK LCB RCB RB LM LCM CM RCM RM LST RST", "GK LCB CB RCB LM LCM CM RCM RM LST RST"),
  lopsided: pair(`${BACK_FOUR} LM LCM CM LW CAM ST`, `${BACK_FOUR} LM CDM CM LW CAM ST`),
  central_column_gap: pair(`${BACK_FOUR} LM RM LAM CAM RAM ST`, `${BACK_FOUR} LM RM LAM CM RAM ST`),
  bottom_heavy: pair("GK LB LCB RCB RB LWB RWB LCM RCM LST RST", "5-3-2"),
  top_heavy: pair("2-2-3-3", "3-2-2-3"),
  crosses_without_width: pair("4-1-2-1-2", "3-5-2", { crosses: 67 }),
  focus_on_empty_side: pair(`${BACK_FOUR} LCM CM RCM RW LST RST`, `${BACK_FOUR} LCM CM RCM LW LST RST`, { focus: "left" }),
  lone_wide_backs_overworked: pair("4-1-2-1-2", "3-5-2", { width: "wide" }),
  press_without_numbers: pair("4-5-1", "4-4-2", { pressing: "intense", block_height: "high" }),
  possession_without_midfield: pair("4-4-2", "4-3-3", { circulation: "patient" }),
  isolated_target: pair("4-5-1", "4-4-2", { build_up: "direct" }),
  central_focus_outnumbered: pair("4-4-2", "4-3-3", { focus: "center" }),
  build_up_base: pair("4-2-3-1", "4-1-4-1", { build_up: "short" }),
  doubled_flanks: pair("4-4-2", "3-5-2", { focus: "flanks" }),
  central_overload: pair("4-1-2-1-2", "4-3-3", { focus: "center" }),
  protected_box: pair("5-4-1", "4-4-2", { block_height: "low" }),
};
