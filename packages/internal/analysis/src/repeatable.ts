import type { Key, Model } from "./model.js";
import { Sampler } from "./sampler.js";
import { settingsOf } from "./settings.js";

const TRIAL = { stateLimit: 0, samples: 4, stepLimit: 50 };

/** Whether a few short games go the same way twice. They do not if a rule keeps luck of its own. */
export function isRepeatable<State, Action>(model: Model<State, Action, unknown>): boolean {
  const trail = (): Key[] => {
    const keys: Key[] = [];
    const visit = (state: State): boolean => {
      keys.push(model.key(state));
      return false;
    };
    const sampler = new Sampler(model, settingsOf({}, TRIAL));
    sampler.repeat(TRIAL.samples, () => sampler.play({ visit }));
    return keys;
  };
  const [first, second] = [trail(), trail()];
  return first.length === second.length && first.every((key, step) => key === second[step]);
}
