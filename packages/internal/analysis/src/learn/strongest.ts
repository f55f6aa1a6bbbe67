import { anyOf, Sampler } from "../estimate/sampler.js";
import type { Goal, Model, Policy } from "../model.js";
import type { Settings } from "../settings.js";
import { Endgames } from "./endgames.js";
import { Learner } from "./learner.js";

/** Games of training, at most, and for each game that is sampled. */
const TRAINING_GAMES = 1500;
const TRAINING_PER_SAMPLE = 2;

/** The shares of the work of learning that go to the trial of each policy, and to endgames. */
const TRIAL_SHARE = 0.05;
const ENDGAME_SHARE = 0.02;
const TRIAL_GAMES = 1000;

/**
 * The strongest play that can be found for a game that is too large to solve: a trained player or,
 * if it wins more of the same games, a simple policy. Either goes on to solve what has become small.
 */
export function strongestPolicy<State, Action>(
  model: Model<State, Action, unknown>,
  goal: Goal<State, Action>,
  settings: Settings,
): Policy<State, Action> {
  const random: Policy<State, Action> = (_, actions, chance) => anyOf(actions, chance);
  const rivals = [...(goal.rivals ?? []), random];
  const learner = new Learner(model, goal, rivals, settings);
  learner.train(Math.min(TRAINING_GAMES, TRAINING_PER_SAMPLE * settings.samples));
  const policy = winnerOfTrial(model, goal, settings, [learner.policy, ...rivals]);
  return withEndgames(model, goal, settings, policy);
}

/** Each policy plays as many games as the first, on the same dice. A tie goes to the earlier one. */
function winnerOfTrial<State, Action>(
  model: Model<State, Action, unknown>,
  goal: Goal<State, Action>,
  settings: Settings,
  policies: readonly Policy<State, Action>[],
): Policy<State, Action> {
  const { meter, learningWork, samples } = settings;
  let games = Math.min(TRIAL_GAMES, samples);
  const winRates = policies.map((policy) => {
    const sampler = new Sampler(model, settings, "trial");
    const end = meter.work + TRIAL_SHARE * learningWork;
    let wins = 0;
    let played = 0;
    for (; played < games && meter.work < end; played++) {
      const { state, isCutOff } = sampler.play({ policy });
      wins += Number(!isCutOff && goal.isMet(state));
    }
    if (policy === policies[0]) games = played;
    return wins / played;
  });
  return policies[winRates.indexOf(Math.max(...winRates))] as Policy<State, Action>;
}

function withEndgames<State, Action>(
  model: Model<State, Action, unknown>,
  goal: Goal<State, Action>,
  settings: Settings,
  policy: Policy<State, Action>,
): Policy<State, Action> {
  const { meter, learningWork, samples } = settings;
  const endgames = new Endgames(model, goal, settings);
  const sampler = new Sampler(model, settings, "endgames");
  const end = meter.work + ENDGAME_SHARE * learningWork;
  for (let game = 0; game < samples && meter.work < end; game++) {
    const decisions: State[] = [];
    const noting: Policy<State, Action> = (state, ...rest) => {
      decisions.push(state);
      return policy(state, ...rest);
    };
    sampler.play({ policy: noting, keepsStates: true });
    meter.within(end - meter.work, () => endgames.solveBack(decisions));
  }
  return endgames.after(policy);
}
