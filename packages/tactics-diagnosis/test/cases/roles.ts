import { withRoles } from "../tactics.js";

/** Roles that raise a rule, and like ones that do not. */
const pair = (raises, quiet, strategy = {}, shape = "4-3-3") => [
  withRoles(raises, strategy, shape),
  withRoles(quiet, strategy, shape),
];

const hold = { engage: "hold" };
const high = { recovery: "stay_high" };
const attack = { duty: "attack" };

// biome-ignore format: one rule a line
export const rolesCases = {
  misplaced_role: pair({ ST: "sweeper_keeper" }, { GK: "sweeper_keeper" }),
  keeper_long_short_build: pair({ GK: "long_keeper" }, {}, { build_up: "short" }),
  keeper_short_direct_build: pair({ GK: "sweeper_keeper" }, {}, { build_up: "direct" }),
  high_line_no_sweeper: pair({ GK: "long_keeper" }, { GK: "long_keeper", LCB: "cover_cb" }, { line: "high" }),
  crosses_no_crossers: pair({ "LB RB LW RW": "inside_forward" }, { "LB LW RW": "inside_forward" }, { crosses: 80 }),
  crosses_empty_box: pair({ ST: "target" }, { ST: "target", LW: "inside_forward" }, { crosses: 80 }),
  wide_plan_all_invert: pair({ LB: "inverted_back", LW: "inside_forward" }, { LB: "inverted_back" }, { width: "wide" }),
  same_lane_clash: pair({ "LB LW": "overlapping_back" }, { "LB RW": "overlapping_back" }),
  press_no_pressers: pair({ "LW RW": hold }, { LW: hold }, { pressing: "intense" }),
  lone_presser: pair({ ST: "pressing_forward" }, { "ST LW": "pressing_forward" }, { pressing: "passive" }),
  low_block_chasers: pair({ "LCM CM LW ST RW": "ball_winner" }, { "CM LW ST RW": "ball_winner" }, { block_height: "low" }),
  possession_no_support: pair({ "LB RB LW RW ST CM": attack }, { "LB RB LW RW ST": attack }, { circulation: "patient" }),
  counter_no_runner: pair({ ST: "target" }, { ST: "target", LW: { on_ball: "carry" } }, { on_win: "counter" }),
  through_balls_no_runner: pair({ ST: "target" }, { ST: "false_nine", LW: "inside_forward" }, { through_balls: 80 }),
  through_balls_no_creator: pair({ CM: "anchor" }, { CM: "playmaker" }, { through_balls: 80 }),
  target_outlet_no_target: pair({ ST: "poacher" }, { ST: "target" }, { outlet: "target" }),
  no_holding_player: pair({ "LCM CM RCM": "playmaker" }, { "LCM RCM": "playmaker", CM: "ball_winner" }),
  rest_defense_bare: pair({ LCB: attack }, { LCB: attack, CM: "anchor" }),
  flank_uncovered: pair({ LB: attack, LW: high }, { LB: attack, LW: high, CM: "anchor" }),
  too_many_creators: pair({ "LCM CM RCM ST": "playmaker" }, { "LCM CM RCM": "playmaker" }),
  all_center_backs_step: pair({ "LCB RCB": "stopper" }, { LCB: "stopper" }),
  regroup_with_passengers: pair({ "LW ST RW": high }, { "LW ST": high }, { on_loss: "regroup" }),
  defensive_with_attackers: pair({ "LB RB LW ST RW": attack }, { "LB LW ST RW": attack }, { mentality: "defensive" }),
  everyone_attacks: pair({ "LB RB LCM RCM LW ST RW": attack }, { "LB RB LCM LW ST RW": attack }),
  nobody_goes_forward: pair({ ST: "false_nine" }, { ST: "false_nine", CM: "box_to_box" }),
  role_overload: pair({ "LW ST RW": "target" }, { "LW ST": "target" }),
  short_build_no_passers: pair({ "LCM CM RCM": "anchor" }, { "LCM CM": "anchor", RCM: "box_to_box" }, { build_up: "short" }),
  flank_pairing: pair({ LW: "inside_forward" }, { "LB LW": "inside_forward" }),
  striker_pairing: pair({ LST: "target" }, { LST: { on_ball: "hold_up", depth: "run_behind" }, RST: "roamer" }, {}, "4-4-2"),
  balanced_midfield: pair({ CM: "anchor", LCM: "playmaker", RCM: "box_to_box" }, { CM: { cover: "screen", on_ball: "create" }, RCM: "box_to_box" }),
};
