import { withPlayers } from "../tactics.js";

/** Changes to an average side that raise a rule, and like ones that do not. */
const pair = (raises, quiet, strategy = {}) => [
  withPlayers(raises, strategy),
  withPlayers(quiet, strategy),
];

const sweeper = { role: "sweeper_keeper" };
const tired = { stamina: 0.5, work_rate: 0.5 };
const tireless = { stamina: 0.7, work_rate: 0.7 };
const running = { line: "high", on_win: "counter" };
const RUNNERS = "LCB RCB LW ST RW";

// biome-ignore format: one rule a line
export const squadCases = {
  lineup_incomplete: pair({ ST: { id: null } }, {}),
  duplicate_player: pair({ "LCB RCB": { id: "twin" } }, {}),
  outfielder_in_goal: pair({ GK: { positions: ["ST"] } }, { GK: { positions: ["ST", "gk"] } }),
  out_of_position: pair({ LCB: { positions: ["ST"] } }, { LCB: { positions: ["CB"] }, LW: { positions: ["RM"] } }),
  player_unavailable: pair({ ST: { unavailable: "injured" } }, { ST: { unavailable: false } }),
  role_misfit: pair({ LW: { role: "inside_forward", pace: 0.3 } }, { LW: { role: "target", pace: 0.3 } }),
  weak_link: pair({ LCB: { tackling: 0.2 } }, { LCB: { finishing: 0.3 }, ST: { finishing: 0.2 } }),
  weak_unit: pair({ "LCB RCB": { pace: 0.5 } }, { LCB: { pace: 0.5 }, RCB: { aerial: 0.3 } }, { line: "high" }),
  key_player: pair({ ST: { finishing: 0.9 } }, { LCB: { finishing: 0.9 } }),
  strong_unit: pair({ "LW ST RW": { dribbling: 0.7 } }, { LW: { dribbling: 0.7 } }),
  slow_high_line: pair({ LCB: { pace: 0.45 } }, { LCB: { pace: 0.5 } }, { line: "high" }),
  keeper_cannot_sweep: pair({ GK: { ...sweeper, gk_sweeping: 0.5 } }, { GK: { role: "goalkeeper", gk_sweeping: 0.5 } }),
  poor_short_build: pair({ "LCB RCB": { composure: 0.5 } }, { LCB: { composure: 0.5 } }, { build_up: "short" }),
  keeper_poor_feet: pair({ GK: { ...sweeper, gk_distribution: 0.5 } }, { GK: sweeper }),
  no_aerial_target: pair({ ST: { aerial: 0.5 } }, { ST: { aerial: 0.5 }, CM: { role: "box_to_box" } }, { crosses: 80 }),
  poor_crossers: pair({ "LB RB LW RW": { crossing: 0.5 } }, { "LB RB": { crossing: 0.5 } }, { crosses: 80 }),
  weak_target: pair({ ST: { strength: 0.5, aerial: 0.5 } }, { ST: { strength: 0.7, aerial: 0.5 } }, { outlet: "target" }),
  press_no_legs: pair({ "CM LW ST": tired }, { "CM LW LCB": tired }, { pressing: "intense" }),
  slow_counter: pair({ "LW ST RW": { pace: 0.5 } }, { "LW ST": { pace: 0.5 } }, { on_win: "counter" }),
  low_block_weak_air: pair({ "LCB RCB": { aerial: 0.5 } }, { LCB: { aerial: 0.5 } }, { line: "low" }),
  poor_markers: pair({ "LB LCB": { marking: 0.5 } }, { "LB ST": { marking: 0.5 } }, { marking: "man" }),
  tempo_beyond_touch: pair({ CM: { control: 0.5 } }, { LCB: { control: 0.5 } }, { tempo: "fast", build_up: "short" }),
  slider_without_specialist: pair({}, { LW: { dribbling: 0.7 } }, { dribbles: 80 }),
  squad_misfit: pair({ [RUNNERS]: { pace: 0.56 } }, { [RUNNERS]: { pace: 0.59 } }, running),
  squad_fit: pair({ [RUNNERS]: { pace: 0.64 } }, { [RUNNERS]: { pace: 0.61 } }, running),
  recovery_pace: pair({ "LCB RCB": { pace: 0.7 } }, { LCB: { pace: 0.9 } }, { line: "high" }),
  aerial_threat: pair({ LW: { crossing: 0.7 }, ST: { aerial: 0.7 } }, { ST: { aerial: 0.7 } }, { crosses: 80 }),
  pressing_engine: pair({ "CM LW ST": tireless }, { "CM LW": tireless }, { pressing: "intense" }),
  counter_pace: pair({ "LW RW": { pace: 0.7 } }, { LW: { pace: 0.9 } }, { on_win: "counter" }),
  press_resistant: pair({ "LCB RCB": { passing: 0.7, composure: 0.7 } }, { "LCB RCB": { passing: 0.7 } }, { build_up: "short" }),
};
