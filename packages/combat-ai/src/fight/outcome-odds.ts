import {
  type Accuracy,
  explore,
  type Model,
  PREDICTION_OPTIONS,
  type PredictionOptions,
  predict,
  settingsOf,
} from "@oddsmith/analysis";
import type { Chance } from "@oddsmith/chance";
import { checkOptions, fail } from "@oddsmith/validation";
import { reject, wholeNumber } from "../guards.js";
import { changedPath, jsonOf } from "./json-state.js";
import { assertRepeatable } from "./repeatable.js";

/** A game's own loop. */
export interface Loop<State> {
  /** Plain JSON. */
  readonly start: State;
  /** Returns the next state, and leaves the given one as it is. All luck comes from `chance`. */
  step(state: State, chance: Chance): State;
  /** A name once the game has ended, and otherwise null. */
  outcome(state: State): string | null;
}

/** The options of `outcomeOdds`. */
export interface OutcomeOptions extends PredictionOptions {
  /** A sampled game is `unfinished` after this many steps. Default 1,000. */
  readonly stepLimit?: number;
}

/** How a loop ends. */
export interface OutcomeOdds extends Accuracy {
  /** The chance of each outcome that occurs, and `unfinished` if the loop may never end. */
  readonly outcomes: Readonly<Record<string, number>>;
}

const EFFORT = { stateLimit: 500_000, samples: 10_000, stepLimit: 1000 };

/** Long states would fill the memory before the state limit. This bounds the sum of their lengths. */
const CHARACTERS = 50_000_000;

/** Each state is its own JSON, so that no step can change one that the engine holds. */
function modelOf<State>(loop: Loop<State>, start: string): Model<string, null> {
  return {
    start: () => start,
    actions: (text) => (outcomeOf(loop, text) === null ? [null] : []),
    step(text, _, chance) {
      const state = JSON.parse(text);
      const next = loop.step(state, chance);
      if (JSON.stringify(state) === text) return jsonOf(next, ["step"]);
      const path = ["step", ...changedPath(JSON.parse(text), state)];
      return fail("state_changed", path, "The step changed its argument. Return a changed copy.");
    },
    key: (text) => text,
    fromKey: (key) => key as string,
  };
}

function outcomeOf<State>(loop: Loop<State>, text: string): string | null {
  const outcome = loop.outcome(JSON.parse(text)) ?? null;
  if (outcome === null || typeof outcome === "string") return outcome;
  return reject(["outcome"], "a name or null", outcome);
}

/** The chance of each way that a game's own loop can end: exact within the state limit. */
export function outcomeOdds<State>(loop: Loop<State>, options: OutcomeOptions = {}): OutcomeOdds {
  checkOptions(loop, ["start", "step", "outcome"]);
  checkOptions(options, ["stepLimit", ...PREDICTION_OPTIONS]);
  for (const name of ["step", "outcome"] as const) {
    if (typeof loop[name] !== "function") reject([name], "a function", loop[name]);
  }
  const start = jsonOf(loop.start, ["start"]);
  const settings = settingsOf(options, {
    stateLimit: Math.min(EFFORT.stateLimit, Math.ceil(CHARACTERS / start.length)),
    samples: EFFORT.samples,
    stepLimit: wholeNumber("stepLimit", options.stepLimit ?? EFFORT.stepLimit, 1, 1e9),
  });
  const model = modelOf(loop, start);
  assertRepeatable(model, "step");

  const { accuracy, ends, unfinished } = predict(explore(model, settings));
  const outcomes = new Map<string, number>();
  const add = (name: string, chance: number): unknown =>
    outcomes.set(name, Math.min(1, (outcomes.get(name) ?? 0) + chance));
  for (const { result, chance } of ends) add(outcomeOf(loop, result) as string, chance);
  if (unfinished > 0) add("unfinished", unfinished);
  return { ...accuracy, outcomes: Object.fromEntries(outcomes) };
}
