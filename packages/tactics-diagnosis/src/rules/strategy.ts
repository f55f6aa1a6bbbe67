import type { StrategyCode } from "./codes.js";
import { declarersOf } from "./declare.js";
import type { Rule } from "./rule.js";

const { conflict, weakness, strength } = declarersOf("strategy");

export const STRATEGY_RULES: Readonly<Record<StrategyCode, Rule>> = {
  high_block_low_line: conflict("critical", { when: { block_height: "high", line: "low" } }),
  low_block_high_line: conflict("critical", { when: { block_height: "low", line: "high" } }),
  direct_but_patient: conflict("critical", {
    when: { build_up: "direct", circulation: "patient" },
  }),
  counterpress_but_passive: conflict("critical", {
    when: { on_loss: "counterpress", pressing: "passive" },
  }),
  high_block_no_press: conflict("warning", { when: { block_height: "high", pressing: "passive" } }),
  counterpress_low_block: conflict("warning", {
    when: { on_loss: "counterpress", block_height: "low" },
  }),
  counter_at_slow_tempo: conflict("warning", { when: { on_win: "counter", tempo: "slow" } }),
  counter_but_patient: conflict("warning", { when: { on_win: "counter", circulation: "patient" } }),
  direct_but_short_outlet: conflict("warning", { when: { build_up: "direct", outlet: "short" } }),
  hold_but_long_outlet: conflict("warning", { when: { on_win: "hold", outlet: "channels" } }),
  narrow_flank_focus: conflict("warning", { when: { width: "narrow", focus: "flanks" } }),
  crosses_central_focus: conflict("warning", { when: { crosses: "high", focus: "center" } }),
  direct_but_combinations: conflict("warning", {
    when: { build_up: "direct", combinations: "high" },
  }),
  trap_with_low_line: conflict("warning", { when: { offside_trap: "on", line: "low" } }),
  trap_with_man_marking: conflict("warning", { when: { offside_trap: "on", marking: "man" } }),
  press_trap_no_press: conflict("warning", {
    when: { press_trap: ["inside", "outside"], pressing: "passive" },
  }),
  attacking_from_bunker: conflict("warning", {
    when: { mentality: "attacking", block_height: "low", pressing: "passive" },
  }),
  defensive_but_unguarded: conflict("warning", {
    when: { mentality: "defensive", rest_defense: "light" },
  }),
  defensive_but_high: conflict("warning", {
    when: { mentality: "defensive", block_height: "high" },
  }),
  high_line_no_pressure: weakness("critical", { when: { line: "high", pressing: "passive" } }),
  all_in: weakness("critical", {
    when: { mentality: "attacking", rest_defense: "light", line: "high" },
    supersedes: ["fluid_without_cover"],
  }),
  no_chance_route: weakness("critical", {
    when: {
      crosses: "low",
      through_balls: "low",
      long_shots: "low",
      dribbles: "low",
      combinations: "low",
    },
    supersedes: ["sterile_possession"],
  }),
  no_chance_priority: weakness("info", {
    when: {
      crosses: "high",
      through_balls: "high",
      long_shots: "high",
      dribbles: "high",
      combinations: "high",
    },
  }),
  long_shots_only: weakness("warning", {
    when: {
      long_shots: "high",
      crosses: "low",
      through_balls: "low",
      dribbles: "low",
      combinations: "low",
    },
  }),
  sterile_possession: weakness("warning", {
    when: {
      circulation: "patient",
      tempo: "slow",
      through_balls: "low",
      dribbles: "low",
      combinations: "low",
    },
  }),
  open_press: weakness("warning", { when: { pressing: "intense", compactness: "open" } }),
  open_low_block: weakness("warning", { when: { block_height: "low", compactness: "open" } }),
  no_way_out: weakness("warning", {
    when: { block_height: "low", on_win: "hold", outlet: "short" },
  }),
  energy_drain: weakness("info", {
    when: { pressing: "intense", tempo: "fast", on_loss: "counterpress" },
  }),
  card_risk: weakness("warning", { when: { tackling: "aggressive", pressing: "intense" } }),
  fluid_without_cover: weakness("warning", { when: { freedom: "fluid", rest_defense: "light" } }),
  secure_counterpress: strength({ when: { on_loss: "counterpress", rest_defense: "heavy" } }),
  supported_offside_trap: strength({
    when: { offside_trap: "on", line: "high", pressing: "intense", marking: "zonal" },
  }),
};
