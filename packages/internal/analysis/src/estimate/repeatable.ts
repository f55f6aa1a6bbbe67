import { fail } from "@oddsmith/validation";
import type { Key, Model } from "../model.js";
import { settingsOf } from "../settings.js";
import { Sampler } from "./sampler.js";

/** The trial is of this many games, or of this much work, which takes a few milliseconds. */
const GAMES = 200;
const WORK = 4000;
const TRIAL = { stateLimit: 0, samples: GAMES, stepLimit: 400 };

/**
 * Refuses a model whose games go two ways on the same dice. Code that calls `Math.random` would
 * otherwise have one of its outcomes reported as the only one. `place` names that code.
 */
export function assertRepeatable<State, Action>(
  model: Model<State, Action, unknown>,
  place: string,
): void {
  const keysSeen = (): Key[] => {
    const keys: Key[] = [];
    const visit = (state: State): void => {
      keys.push(model.key(state));
    };
    const settings = settingsOf({}, TRIAL);
    const sampler = new Sampler(model, settings);
    settings.meter.within(WORK, () => {
      for (let game = 0; game < GAMES; game++) sampler.play({ visit });
    });
    return keys;
  };
  const [first, second] = [keysSeen(), keysSeen()];
  if (first.length === second.length && first.every((key, step) => key === second[step])) return;
  const cause = "The same seed gave two different games.";
  fail("not_repeatable", [place], `${cause} Take luck only from \`chance\`, and keep no state.`);
}
