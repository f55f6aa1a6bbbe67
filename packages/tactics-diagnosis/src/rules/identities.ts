import type { Identity } from "./codes.js";
import { atLeast, declarersOf } from "./declare.js";
import type { Rule } from "./rule.js";

const { strength } = declarersOf("strategy");

// An identity supersedes the lesser strengths that are part of what it means.
export const IDENTITY_RULES: Readonly<Record<Identity, Rule>> = {
  gegenpress: strength({
    when: {
      block_height: "high",
      line: "high",
      pressing: "intense",
      on_loss: "counterpress",
      tempo: "fast",
    },
  }),
  positional_play: strength({
    when: { build_up: "short", circulation: "patient", width: "wide", freedom: "structured" },
    supersedes: ["secure_counterpress", "build_up_base"],
  }),
  patient_possession: strength({
    when: { build_up: "short", circulation: "patient", tempo: "slow", on_win: "hold" },
    supersedes: ["build_up_base"],
  }),
  classic_counter: strength({
    when: {
      block_height: ["low", "mid"],
      on_win: "counter",
      on_loss: "regroup",
      circulation: "vertical",
      tempo: "fast",
    },
    supersedes: ["protected_box"],
  }),
  low_block: strength({
    when: {
      block_height: "low",
      line: "low",
      compactness: "compact",
      on_loss: "regroup",
      rest_defense: "heavy",
    },
    supersedes: ["protected_box"],
  }),
  wing_play: strength({
    when: { width: "wide", focus: "flanks", crosses: "high" },
    supersedes: ["doubled_flanks"],
  }),
  route_one: strength({ when: { build_up: "direct", circulation: "vertical", outlet: "target" } }),
  vertical_combinations: strength({
    when: { build_up: "short", circulation: "vertical", tempo: "fast", combinations: "high" },
    supersedes: ["central_overload", "build_up_base"],
  }),
  mid_block_trap: strength({
    when: {
      block_height: "mid",
      compactness: "compact",
      press_trap: ["inside", "outside"],
      pressing: ["moderate", "intense"],
    },
  }),
  man_press: strength({ when: { marking: "man", pressing: "intense", block_height: "high" } }),
  catenaccio: strength({
    when: { marking: "man", line: "low", on_win: "counter" },
    supersedes: ["protected_box"],
    description: "three or more center backs",
    check: ({ centerBacks }) => atLeast(3, centerBacks),
  }),
  relationism: strength({
    when: { build_up: "short", width: "narrow", freedom: "fluid", combinations: "high" },
    supersedes: ["build_up_base"],
  }),
};
