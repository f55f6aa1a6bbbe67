import type { Messages } from "../../language/locale.js";
import type { RolesCode } from "../../rules/codes.js";

export const roles: Messages<RolesCode> = {
  misplaced_role: {
    title: "A role for another position",
    explanation: ({ who, verb }) =>
      `${who} ${verb("has", "have")} instructions that cannot be followed from there: a keeper's role belongs in goal, and no other does.`,
  },
  keeper_long_short_build: {
    title: "The keeper skips the build-up",
    explanation: ({ who, verb }) =>
      `The defenders drop in to play short, and ${who} ${verb("kicks", "kick")} it over their heads.`,
  },
  keeper_short_direct_build: {
    title: "The keeper plays short in a direct team",
    explanation: ({ who, verb }) =>
      `The team pushes up for the long ball, and ${who} ${verb("rolls", "roll")} it to a defender with no support.`,
  },
  high_line_no_sweeper: {
    title: "Nobody sweeps behind the line",
    explanation: ({ who, verb }) =>
      `${who} ${verb("stays", "stay")} on the goal line and no center back covers. Every ball over the top is theirs.`,
  },
  crosses_no_crossers: {
    title: "Crosses without crossers",
    explanation: ({ who, verb }) =>
      `We count on crosses, but ${who} ${verb("is", "are")} told neither to stay wide nor to cross.`,
  },
  crosses_empty_box: {
    title: "Crosses into an empty box",
    explanation: ({ aside }) =>
      `Fewer than two of ours attack the box${aside}. Their center backs will head everything away.`,
  },
  wide_plan_all_invert: {
    title: "Nobody holds the width",
    explanation: ({ who, flank, verb }) =>
      `We want a wide pitch, but on the ${flank} ${who} ${verb("comes", "come")} inside and the touchline is left empty.`,
  },
  same_lane_clash: {
    title: "Two in the same lane",
    explanation: ({ who, flank }) =>
      `${who} attack along the same ${flank} touchline, so one defender can watch them together.`,
  },
  press_no_pressers: {
    title: "A press with no pressers",
    explanation: ({ who, verb }) =>
      `The press starts up front, and ${who} ${verb("is", "are")} told to hold. The midfield will jump alone and be played through.`,
  },
  lone_presser: {
    title: "Pressing alone",
    explanation: ({ who }) =>
      `${who} chases while everyone else waits. That is a lot of running for nothing.`,
  },
  low_block_chasers: {
    title: "Chasers in a low block",
    explanation: ({ who }) =>
      `${who} all jump out to press. There will be no block left behind them.`,
  },
  possession_no_support: {
    title: "Possession without support",
    explanation: ({ aside }) =>
      `Fewer than three players come to offer a pass${aside}. Whoever has the ball will run out of options.`,
  },
  counter_no_runner: {
    title: "A counter with no runner",
    explanation: ({ aside }) =>
      `Nobody runs behind, carries the ball or waits up front${aside}. We will win it and have no one to break with.`,
  },
  through_balls_no_runner: {
    title: "Through balls to nobody",
    explanation: ({ aside }) =>
      `We look for the pass in behind, but nobody up front${aside} makes the run.`,
  },
  through_balls_no_creator: {
    title: "Through balls without a creator",
    explanation: ({ aside }) =>
      `We rely on the killer pass, and nobody in midfield${aside} or elsewhere has the job of playing it.`,
  },
  target_outlet_no_target: {
    title: "No target to aim at",
    explanation: ({ aside }) =>
      `Our first pass looks for a target, but nobody up front${aside} is told to hold the ball up.`,
  },
  no_holding_player: {
    title: "Nobody holds the midfield",
    explanation: ({ aside }) =>
      `Nobody in central midfield${aside} sits in front of the defense. The center backs will face every break alone.`,
  },
  rest_defense_bare: {
    title: "Nobody stays back",
    explanation: ({ aside }) =>
      `Fewer than two outfield players hold their position${aside}. One clearance and they are through.`,
  },
  flank_uncovered: {
    title: "Uncovered flank",
    explanation: ({ who, flank }) =>
      `${who} both end up high on the ${flank}, and nobody slides across to cover.`,
  },
  too_many_creators: {
    title: "Too many creators",
    explanation: ({ who }) => `${who} all want to play the last pass. Somebody has to run onto it.`,
  },
  all_center_backs_step: {
    title: "Every center back steps out",
    explanation: ({ who, verb }) =>
      `${who} ${verb("jumps", "jump")} out of the line and nobody covers. One flick puts a runner clear.`,
  },
  regroup_with_passengers: {
    title: "Regrouping with passengers",
    explanation: ({ who }) => `We want everyone back behind the ball, but ${who} stay up.`,
  },
  flank_pairing: {
    title: "One inside, one outside",
    explanation: ({ who, flank }) =>
      `On the ${flank}, ${who} take different lanes. Their full-back has to let one go.`,
  },
  striker_pairing: {
    title: "A strike partnership",
    explanation: ({ who }) =>
      `${who} suit each other: one comes to the ball, and the other runs into the space that opens.`,
  },
  balanced_midfield: {
    title: "A balanced midfield",
    explanation: ({ who }) =>
      `${who} share the work well: one protects, one creates and one gets into the box.`,
  },
};
