import type { Cell, RoleName, Strategy } from "@oddsmith/tactic";
import type { Identity } from "../rules/codes.js";

/** A whole tactic that plays one identity, with a role in every slot. */
export interface Preset {
  readonly formation: readonly { readonly cell: Cell; readonly role: RoleName }[];
  /** Fields that are left out take their defaults. */
  readonly strategy: Partial<Strategy>;
}

// The mark lets a bundler drop the presets from a game that does not import them.
/* @__NO_SIDE_EFFECTS__ */
function lineUp(roles: Partial<Record<Cell, RoleName>>): Preset["formation"] {
  return Object.entries(roles).map(([cell, role]) => ({ cell: cell as Cell, role }));
}

/** A tactic for each identity. None of them raises a conflict. */
// biome-ignore format: one line of the team, or one phase of play, a line
export const PRESETS: Readonly<Record<Identity, Preset>> = {
  gegenpress: {
    formation: lineUp({
      GK: "sweeper_keeper",
      LB: "overlapping_back", LCB: "center_back", RCB: "ball_playing_cb", RB: "full_back",
      CDM: "anchor", LCM: "ball_winner", RCM: "playmaker",
      LW: "pressing_forward", RW: "pressing_forward", ST: "pressing_forward",
    }),
    strategy: {
      mentality: "positive", circulation: "vertical", tempo: "fast",
      block_height: "high", line: "high", pressing: "intense", compactness: "compact",
      on_win: "counter", on_loss: "counterpress",
      through_balls: 70,
    },
  },
  positional_play: {
    formation: lineUp({
      GK: "sweeper_keeper",
      LB: "full_back", LCB: "ball_playing_cb", RCB: "cover_cb", RB: "inverted_back",
      CDM: "anchor", LCM: "playmaker", RCM: "mezzala",
      LW: "winger", RW: "winger", ST: "poacher",
    }),
    strategy: {
      mentality: "positive", build_up: "short", circulation: "patient", width: "wide",
      freedom: "structured",
      block_height: "high", line: "high",
      on_win: "hold", outlet: "short", on_loss: "counterpress", rest_defense: "heavy",
      combinations: 75, long_shots: 20,
    },
  },
  patient_possession: {
    formation: lineUp({
      GK: "sweeper_keeper",
      LB: "full_back", LCB: "center_back", RCB: "center_back", RB: "full_back",
      LDM: "anchor", RDM: "regista",
      LW: "inside_forward", CAM: "playmaker", RW: "winger", ST: "false_nine",
    }),
    strategy: {
      build_up: "short", circulation: "patient", tempo: "slow",
      on_win: "hold", outlet: "short",
      combinations: 75, crosses: 25, long_shots: 20,
    },
  },
  classic_counter: {
    formation: lineUp({
      GK: "goalkeeper",
      LB: "full_back", LCB: "center_back", RCB: "center_back", RB: "full_back",
      LM: "wide_carrier", LCM: "anchor", RCM: "playmaker", RM: "wide_carrier",
      LST: "poacher", RST: "target",
    }),
    strategy: {
      mentality: "cautious", circulation: "vertical", tempo: "fast",
      block_height: "low", line: "low", compactness: "compact",
      on_win: "counter", outlet: "channels", on_loss: "regroup",
      through_balls: 75,
    },
  },
  low_block: {
    formation: lineUp({
      GK: "long_keeper",
      LCB: "center_back", CB: "center_back", RCB: "center_back", LWB: "full_back", RWB: "full_back",
      LM: "wide_midfielder", LCM: "anchor", RCM: "box_to_box", RM: "wide_midfielder",
      ST: "target",
    }),
    strategy: {
      mentality: "defensive", build_up: "direct",
      block_height: "low", line: "low", pressing: "passive", compactness: "compact",
      outlet: "target", on_loss: "regroup", rest_defense: "heavy",
    },
  },
  wing_play: {
    formation: lineUp({
      GK: "goalkeeper",
      LB: "overlapping_back", LCB: "center_back", RCB: "center_back", RB: "overlapping_back",
      LM: "winger", LCM: "anchor", RCM: "box_to_box", RM: "winger",
      LST: "target", RST: "poacher",
    }),
    strategy: {
      mentality: "positive", width: "wide", focus: "flanks",
      crosses: 80, dribbles: 70, through_balls: 30,
    },
  },
  route_one: {
    formation: lineUp({
      GK: "long_keeper",
      LB: "full_back", LCB: "center_back", RCB: "center_back", RB: "full_back",
      LM: "wide_midfielder", LCM: "anchor", RCM: "box_to_box", RM: "wide_midfielder",
      LST: "target", RST: "poacher",
    }),
    strategy: {
      build_up: "direct", circulation: "vertical", tempo: "fast", freedom: "structured",
      outlet: "target",
      crosses: 65, combinations: 15,
    },
  },
  vertical_combinations: {
    formation: lineUp({
      GK: "sweeper_keeper",
      LB: "overlapping_back", LCB: "center_back", RCB: "cover_cb", RB: "full_back",
      CDM: "regista", LCM: "mezzala", RCM: "anchor", CAM: "playmaker",
      LST: "poacher", RST: "pressing_forward",
    }),
    strategy: {
      mentality: "positive", build_up: "short", circulation: "vertical", tempo: "fast",
      width: "narrow", focus: "center",
      line: "high",
      combinations: 80, through_balls: 70, crosses: 20,
    },
  },
  mid_block_trap: {
    formation: lineUp({
      GK: "goalkeeper",
      LB: "full_back", LCB: "center_back", RCB: "center_back", RB: "full_back",
      LDM: "anchor", RDM: "anchor", LM: "wide_carrier", RM: "wide_midfielder",
      LST: "pressing_forward", RST: "poacher",
    }),
    strategy: {
      mentality: "cautious",
      compactness: "compact", press_trap: "outside", tackling: "aggressive",
      on_win: "counter", outlet: "channels",
    },
  },
  man_press: {
    formation: lineUp({
      GK: "sweeper_keeper",
      LCB: "stopper", CB: "stopper", RCB: "stopper",
      LWB: "overlapping_back", RWB: "overlapping_back",
      LCM: "ball_winner", RCM: "box_to_box", CAM: "playmaker",
      LST: "pressing_forward", RST: "pressing_forward",
    }),
    strategy: {
      mentality: "positive", circulation: "vertical",
      block_height: "high", line: "high", pressing: "intense", marking: "man",
      on_loss: "counterpress",
    },
  },
  catenaccio: {
    formation: lineUp({
      GK: "long_keeper",
      LCB: "stopper", CB: "cover_cb", RCB: "stopper", LWB: "overlapping_back", RWB: "full_back",
      CDM: "anchor", LCM: "playmaker", RCM: "ball_winner",
      LST: "poacher", RST: "target",
    }),
    strategy: {
      mentality: "defensive", build_up: "direct", circulation: "vertical", freedom: "structured",
      block_height: "low", line: "low", marking: "man",
      on_win: "counter", outlet: "channels", on_loss: "regroup", rest_defense: "heavy",
    },
  },
  relationism: {
    formation: lineUp({
      GK: "sweeper_keeper",
      LB: "overlapping_back", LCB: "ball_playing_cb", RCB: "center_back", RB: "inverted_back",
      LDM: "anchor", RDM: "regista", LAM: "roamer", RAM: "roamer",
      LST: "roamer", RST: "poacher",
    }),
    strategy: {
      mentality: "positive", build_up: "short", width: "narrow", freedom: "fluid",
      outlet: "short", on_loss: "counterpress",
      combinations: 85, dribbles: 70, crosses: 25,
    },
  },
};
