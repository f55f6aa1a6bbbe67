import { shaped } from "../tactics.js";

/** A strategy that raises a rule, and the same with one change that does not. */
function pair(strategy, change, shape = "4-3-3") {
  return [shaped(shape, strategy), shaped(shape, { ...strategy, ...change })];
}

// biome-ignore format: one rule a line
export const strategyCases = {
  gegenpress: pair({ block_height: "high", line: "high", pressing: "intense", on_loss: "counterpress", tempo: "fast" }, { tempo: "normal" }),
  positional_play: pair({ build_up: "short", circulation: "patient", width: "wide", freedom: "structured" }, { freedom: "balanced" }),
  patient_possession: pair({ build_up: "short", circulation: "patient", tempo: "slow", on_win: "hold" }, { on_win: "balanced" }),
  classic_counter: pair({ on_win: "counter", on_loss: "regroup", circulation: "vertical", tempo: "fast" }, { tempo: "normal" }),
  low_block: pair({ block_height: "low", line: "low", compactness: "compact", on_loss: "regroup", rest_defense: "heavy" }, { rest_defense: "standard" }),
  wing_play: pair({ width: "wide", focus: "flanks", crosses: 67 }, { crosses: 66 }),
  route_one: pair({ build_up: "direct", circulation: "vertical", outlet: "target" }, { outlet: "mixed" }),
  vertical_combinations: pair({ build_up: "short", circulation: "vertical", tempo: "fast", combinations: 67 }, { combinations: 66 }),
  mid_block_trap: pair({ block_height: "mid", compactness: "compact", press_trap: "inside" }, { press_trap: "none" }),
  man_press: pair({ marking: "man", pressing: "intense", block_height: "high" }, { block_height: "mid" }),
  catenaccio: pair({ marking: "man", line: "low", on_win: "counter" }, { on_win: "balanced" }, "3-5-2"),
  relationism: pair({ build_up: "short", width: "narrow", freedom: "fluid", combinations: 67 }, { combinations: 66 }),
  high_block_low_line: pair({ block_height: "high", line: "low" }, { line: "mid" }),
  low_block_high_line: pair({ block_height: "low", line: "high" }, { line: "mid" }),
  direct_but_patient: pair({ build_up: "direct", circulation: "patient" }, { circulation: "balanced" }),
  counterpress_but_passive: pair({ on_loss: "counterpress", pressing: "passive" }, { pressing: "moderate" }),
  high_block_no_press: pair({ block_height: "high", pressing: "passive" }, { pressing: "moderate" }),
  counterpress_low_block: pair({ on_loss: "counterpress", block_height: "low" }, { block_height: "mid" }),
  counter_at_slow_tempo: pair({ on_win: "counter", tempo: "slow" }, { tempo: "normal" }),
  counter_but_patient: pair({ on_win: "counter", circulation: "patient" }, { circulation: "balanced" }),
  direct_but_short_outlet: pair({ build_up: "direct", outlet: "short" }, { outlet: "mixed" }),
  hold_but_long_outlet: pair({ on_win: "hold", outlet: "channels" }, { outlet: "mixed" }),
  narrow_flank_focus: pair({ width: "narrow", focus: "flanks" }, { focus: "mixed" }),
  crosses_central_focus: pair({ crosses: 67, focus: "center" }, { focus: "mixed" }),
  direct_but_combinations: pair({ build_up: "direct", combinations: 67 }, { combinations: 66 }),
  trap_with_low_line: pair({ offside_trap: "on", line: "low" }, { line: "mid" }),
  trap_with_man_marking: pair({ offside_trap: "on", marking: "man" }, { marking: "mixed" }),
  press_trap_no_press: pair({ press_trap: "inside", pressing: "passive" }, { pressing: "moderate" }),
  attacking_from_bunker: pair({ mentality: "attacking", block_height: "low", pressing: "passive" }, { pressing: "moderate" }),
  defensive_but_unguarded: pair({ mentality: "defensive", rest_defense: "light" }, { rest_defense: "standard" }),
  high_line_no_pressure: pair({ line: "high", pressing: "passive" }, { pressing: "moderate" }),
  all_in: pair({ mentality: "attacking", rest_defense: "light", line: "high" }, { line: "mid" }),
  no_chance_route: pair({ crosses: 33, through_balls: 33, long_shots: 33, dribbles: 33, combinations: 33 }, { combinations: 34 }),
  no_chance_priority: pair({ crosses: 67, through_balls: 67, long_shots: 67, dribbles: 67, combinations: 67 }, { combinations: 66 }),
  long_shots_only: pair({ long_shots: 67, crosses: 33, through_balls: 33, dribbles: 33, combinations: 33 }, { combinations: 34 }),
  sterile_possession: pair({ circulation: "patient", tempo: "slow", through_balls: 33, dribbles: 33, combinations: 33 }, { combinations: 34 }),
  open_press: pair({ pressing: "intense", compactness: "open" }, { compactness: "balanced" }),
  open_low_block: pair({ block_height: "low", compactness: "open" }, { compactness: "balanced" }),
  no_way_out: pair({ block_height: "low", on_win: "hold", outlet: "short" }, { outlet: "mixed" }),
  energy_drain: pair({ pressing: "intense", tempo: "fast", on_loss: "counterpress" }, { on_loss: "balanced" }),
  card_risk: pair({ tackling: "aggressive", pressing: "intense" }, { pressing: "moderate" }),
  fluid_without_cover: pair({ freedom: "fluid", rest_defense: "light" }, { rest_defense: "standard" }),
  secure_counterpress: pair({ on_loss: "counterpress", rest_defense: "heavy" }, { rest_defense: "standard" }),
  supported_offside_trap: pair({ offside_trap: "on", line: "high", pressing: "intense", marking: "zonal" }, { marking: "mixed" }),
};
