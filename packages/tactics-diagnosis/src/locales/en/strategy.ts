import type { Messages } from "../../language/locale.js";
import type { StrategyCode } from "../../rules/codes.js";

export const strategy: Messages<StrategyCode> = {
  high_block_low_line: {
    title: "High press, deep back line",
    explanation:
      "The forwards press high while the defense stays home. One pass beats the press, and they have the whole midfield to play in.",
  },
  low_block_high_line: {
    title: "Low block, high back line",
    explanation:
      "We wait deep to engage, yet the defense pushes up. Their passers get all the time they need to find the space behind us.",
  },
  direct_but_patient: {
    title: "Direct, but patient",
    explanation:
      "We tell the defenders to go long and the team to take its time. The ball is gone before anyone can keep it.",
  },
  counterpress_but_passive: {
    title: "Counterpress without pressing",
    explanation:
      "We ask for the ball back at once from a team that is told not to press. Some will go, some will drop, and we will be caught between.",
  },
  high_block_no_press: {
    title: "High block, no pressure",
    explanation:
      "We stand high without going for the ball. They will play past us and leave our forwards out of the game.",
  },
  counterpress_low_block: {
    title: "Counterpress from a low block",
    explanation:
      "Chasing every lost ball drags us out of the deep shape that we want to defend in.",
  },
  counter_at_slow_tempo: {
    title: "Counter in slow motion",
    explanation:
      "A break lasts a few seconds. At this tempo they are back in shape before we cross halfway.",
  },
  counter_but_patient: {
    title: "Counter, but patient",
    explanation:
      "We want to break quickly and also to recycle the ball. Whoever wins it will hesitate, and the moment will pass.",
  },
  direct_but_short_outlet: {
    title: "Direct play, short outlet",
    explanation:
      "The team runs upfield for the long ball while the first pass goes short. The receiver is left with nobody near.",
  },
  hold_but_long_outlet: {
    title: "Keep it, but hit the channels",
    explanation:
      "We ask the team to secure the ball we win, then send it into the channels, where it is anybody's.",
  },
  narrow_flank_focus: {
    title: "Flank play without width",
    explanation:
      "We aim for the flanks with everyone tucked inside. The ball will go out there and find nobody.",
  },
  crosses_central_focus: {
    title: "Crosses, but through the middle",
    explanation:
      "We count on crosses and then play through the center. The ball seldom gets where crosses come from.",
  },
  direct_but_combinations: {
    title: "Long balls and one-twos",
    explanation: "Combinations need players close together, and going long pulls them far apart.",
  },
  trap_with_low_line: {
    title: "Offside trap on our own box",
    explanation:
      "With the line this deep the trap wins us little, and one late step leaves a striker in front of goal.",
  },
  trap_with_man_marking: {
    title: "Offside trap with man marking",
    explanation:
      "A trap needs the line to move as one. Markers follow their runners, and will play somebody onside.",
  },
  press_trap_no_press: {
    title: "A trap that never shuts",
    explanation: "We steer them to where we want them, and then nobody goes for the ball.",
  },
  attacking_from_bunker: {
    title: "Attacking from a bunker",
    explanation:
      "We want to attack, but we sit deep and wait to be given the ball. We will see too little of it, too far from goal.",
  },
  defensive_but_unguarded: {
    title: "Defensive, but unguarded",
    explanation: "The plan is to concede nothing, yet hardly anyone stays back when we attack.",
  },
  high_line_no_pressure: {
    title: "High line, no pressure on the ball",
    explanation:
      "Give a passer time and there is half a pitch to hit behind our defense. Press the ball or drop the line.",
  },
  all_in: {
    title: "All in",
    explanation:
      "Everyone attacks, the line is high and nobody guards it. Any lost ball is a run at our keeper.",
  },
  no_chance_route: {
    title: "No way to score",
    explanation:
      "No crosses, through balls, shots, dribbles or combinations. We will reach the last third with nothing to do there.",
  },
  no_chance_priority: {
    title: "Everything is a priority",
    explanation:
      "Every way of making chances is turned up, so the players cannot tell which to look for first.",
  },
  long_shots_only: {
    title: "Only long shots",
    explanation: "Shooting from distance is our one idea. They will gladly let us try all day.",
  },
  sterile_possession: {
    title: "Sterile possession",
    explanation:
      "We will have plenty of the ball, slowly, with no pass, dribble or one-two to break a line.",
  },
  open_press: {
    title: "A press full of holes",
    explanation:
      "We press hard with the team spread out. Each player arrives alone, and they pass through the gaps.",
  },
  open_low_block: {
    title: "An open low block",
    explanation:
      "We defend near our goal with gaps between us, so they find space just where it hurts most.",
  },
  no_way_out: {
    title: "No way out",
    explanation:
      "We win it deep and keep it there with short passes. That invites their press onto the edge of our box.",
  },
  energy_drain: {
    title: "Hard on the legs",
    explanation:
      "There is no rest with the ball or without it. Expect a fade in the last half hour, and plan to rotate.",
  },
  card_risk: {
    title: "Cards are coming",
    explanation:
      "Pressing at full speed and diving into tackles means arriving late. We may not finish with everyone on the pitch.",
  },
  fluid_without_cover: {
    title: "Freedom without cover",
    explanation:
      "Everyone may roam and few stay back. When we lose the ball, nobody will be where we need them.",
  },
  secure_counterpress: {
    title: "Counterpress with a safety net",
    explanation:
      "We can swarm a lost ball without fear, because enough players stay back to deal with what gets through.",
  },
  supported_offside_trap: {
    title: "A well-set offside trap",
    explanation:
      "The press hurries the passer and a zonal line steps up as one. Their runners will keep getting caught.",
  },
};
