import { BestPlay, type Valuation } from "./best-play.js";
import { Explorer } from "./explore/explore.js";
import type { Goal, Model } from "./model.js";
import { Analysis } from "./predict.js";
import { type Settings, shareOf } from "./settings.js";

/** Once a game has proved too large, each later state gets this share of the limits. */
const RETRY_SHARE = 0.02;
const RETRY_WORK = 200_000;

/** Returns a function that values any state. Its first call solves, and later ones look up. */
export function coach<State, Action, Event>(
  model: Model<State, Action, Event>,
  goal: Goal<State, Action>,
  settings: Settings,
): (state: State) => Valuation {
  let whole: BestPlay<State, Action, Event> | undefined;
  /** What follows the last state that the whole game's plan did not cover. */
  let latest: BestPlay<State, Action, Event> | undefined;
  const reduced = shareOf(settings, RETRY_SHARE);
  return (state) => {
    whole ??= new BestPlay(new Analysis(model, {}, settings).graph, goal);
    const known = (whole.plan && whole.at(state)) ?? (latest?.plan && latest.at(state));
    if (known) return known;

    // A state may come from an older game, or be so far on that the rest is small.
    const rest = new Explorer(model, whole.plan ? settings : reduced, state);
    rest.run(whole.plan ? Infinity : RETRY_WORK);
    latest = new BestPlay(rest.graph(), goal, whole);
    return latest.at(state) as Valuation;
  };
}
