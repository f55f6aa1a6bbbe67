import type { Messages } from "../../language/locale.js";
import type { SquadCode } from "../../rules/codes.js";

export const squad: Messages<SquadCode> = {
  lineup_incomplete: {
    title: "Line-up incomplete",
    explanation: ({ cells }) => `We have not picked anyone at ${cells}.`,
  },
  duplicate_player: {
    title: "Picked twice",
    explanation: ({ who, cells }) => `${who} cannot play in two places at once (${cells}).`,
  },
  outfielder_in_goal: {
    title: "An outfielder in goal",
    explanation: ({ who, verb }) =>
      `${who} ${verb("is not a goalkeeper", "are not goalkeepers")}. Any shot on target could go in.`,
  },
  out_of_position: {
    title: "Out of position",
    explanation: ({ who, cells, verb }) =>
      `${who} ${verb("is", "are")} in unfamiliar territory (${cells}), and will be half a second late to everything.`,
  },
  slow_high_line: {
    title: "Too slow for a high line",
    explanation: ({ who }) =>
      `${who} will lose the race to any ball over the top. Drop the line or pick more pace.`,
  },
  keeper_cannot_sweep: {
    title: "The keeper is no sweeper",
    explanation: ({ who }) =>
      `We ask ${who} to sweep, without the speed off the line to get there first.`,
  },
  poor_short_build: {
    title: "Shaky at playing out",
    explanation: ({ who, verb }) =>
      `${who} ${verb("is", "are")} not comfortable playing out under pressure. We will give the ball away near our own goal.`,
  },
  keeper_poor_feet: {
    title: "A keeper with poor feet",
    explanation: ({ who }) =>
      `Every move starts with a short pass from ${who}, and those passes cannot be trusted.`,
  },
  no_aerial_target: {
    title: "Nobody to head the crosses",
    explanation: ({ who }) =>
      `${who} is our best header in the box, and will still lose most duels in the air.`,
  },
  poor_crossers: {
    title: "Poor delivery",
    explanation: ({ who }) =>
      `We live on crosses, and too many from ${who} will not beat the first defender.`,
  },
  weak_target: {
    title: "A lightweight target",
    explanation: ({ who }) =>
      `${who} is our best target, and lacks the strength and the leap to make long balls stick.`,
  },
  press_no_legs: {
    title: "No legs for the press",
    explanation: ({ who }) =>
      `${who} will not keep this press up, and it only takes one to stop for it to break.`,
  },
  slow_counter: {
    title: "No pace on the break",
    explanation: ({ who }) =>
      `${who} is the quickest we have up front, and will still be caught from behind.`,
  },
  low_block_weak_air: {
    title: "Deep, and weak in the air",
    explanation: ({ who }) =>
      `Sitting deep invites crosses, and ${who} will not win enough of them.`,
  },
  poor_markers: {
    title: "Poor markers",
    explanation: ({ who }) =>
      `Man marking leaves no cover, and ${who} will keep losing the runner.`,
  },
  tempo_beyond_touch: {
    title: "Too quick for our touch",
    explanation: ({ who, verb }) =>
      `Short passes at this speed take a clean first touch, and ${who} ${verb("does", "do")} not have it.`,
  },
  slider_without_specialist: {
    title: "No specialist",
    explanation: ({ who, attributes }) =>
      `Our chances depend on ${attributes}, and nobody stands out there. The best we have: ${who}.`,
  },
  squad_misfit: {
    title: "The plan does not suit the players",
    explanation: ({ who, attributes }) =>
      `This way of playing asks for what the side does worst, above all from ${who}, in ${attributes}.`,
  },
  squad_fit: {
    title: "The plan suits the players",
    explanation: ({ who, attributes }) =>
      `This way of playing asks for what the side does best, above all from ${who}, in ${attributes}.`,
  },
  recovery_pace: {
    title: "Pace to hold a high line",
    explanation: ({ who }) =>
      `${who} can turn and win the race, so we can afford the space behind.`,
  },
  aerial_threat: {
    title: "A threat in the air",
    explanation: ({ who }) =>
      `${who} make a dangerous pair: one puts it on a head, and the other wins it.`,
  },
  pressing_engine: {
    title: "An engine for the press",
    explanation: ({ who }) => `${who} have the lungs and the appetite to press for ninety minutes.`,
  },
  counter_pace: {
    title: "Pace on the break",
    explanation: ({ who }) => `Give ${who} space to run into, and nobody is catching them.`,
  },
  press_resistant: {
    title: "Calm under the press",
    explanation: ({ who, verb }) =>
      `${who} ${verb("passes", "pass")} well under pressure. Let them come: it only opens space for us.`,
  },
};
