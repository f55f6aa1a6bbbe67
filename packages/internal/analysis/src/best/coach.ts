import { explore } from "../graph/explore.js";
import { type Model, startingAt } from "../model.js";
import type { Settings } from "../settings.js";
import { BestPlay, type Valuation } from "./best-play.js";
import type { Goal } from "./plans.js";

/** Once a game has proved too large, each later state gets this share of the limits. */
const RETRY_SHARE = 0.02;

/** Returns a function that values any state. Its first call solves, and later ones look up. */
export function coach<State, Action, Event>(
  model: Model<State, Action, Event>,
  goal: Goal<State, Action>,
  settings: Settings,
): (state: State) => Valuation {
  let whole: BestPlay<State, Action, Event> | undefined;
  /** What follows the last state that the whole game's plan did not cover. */
  let latest: BestPlay<State, Action, Event> | undefined;
  const reduced = {
    ...settings,
    stateLimit: Math.ceil(settings.stateLimit * RETRY_SHARE),
    samples: Math.ceil(settings.samples * RETRY_SHARE),
  };
  return (state) => {
    whole ??= new BestPlay(explore(model, settings), goal);
    const known = (whole.plan && whole.at(state)) ?? (latest?.plan && latest.at(state));
    if (known) return known;

    // A state may come from an older game, or be so far on that the rest is small.
    const rest = explore(startingAt(model, state), whole.plan ? settings : reduced);
    latest = new BestPlay(rest, goal, whole);
    return latest.at(state) as Valuation;
  };
}
