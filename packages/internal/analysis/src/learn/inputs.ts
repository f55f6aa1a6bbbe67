import type { AddInput, Model } from "../model.js";
import { tally } from "../tables/column.js";
import { Numbering } from "../tables/numbering.js";

export type InputChanges<State> = NonNullable<Model<State, unknown>["inputChanges"]>;

/** The network holds about a kilobyte for each input. It does not see those past this many. */
const INPUT_LIMIT = 50_000;

/**
 * A model's `inputChanges`, from a function that names each number of a state. Names are told apart
 * by identity. An input for a kind, such as the page, is 1 under that kind's name.
 */
export function namedInputs<State>(
  describe: (state: State, add: (name: unknown, value: number) => void) => void,
): InputChanges<State> {
  const names = new Numbering<unknown>();
  let described = new Map<number, number>();
  const note = (name: unknown, value: number): void => {
    const input = names.values.length < INPUT_LIMIT ? names.add(name) : names.find(name);
    if (input !== undefined && value !== 0) tally(described, input, value);
  };
  const inputsOf = (state: State | undefined): ReadonlyMap<number, number> => {
    described = new Map();
    if (state !== undefined) describe(state, note);
    return described;
  };
  // All the trials of one decision begin in the same state.
  let base: { state: State | undefined; inputs: ReadonlyMap<number, number> } | undefined;
  return (before: State | undefined, after: State, add: AddInput): void => {
    if (!base || base.state !== before) base = { state: before, inputs: inputsOf(before) };
    const was = base.inputs;
    const now = inputsOf(after);
    was.forEach((value, input) => {
      if (!now.has(input)) add(input, -value);
    });
    now.forEach((value, input) => {
      const change = value - (was.get(input) ?? 0);
      if (change !== 0) add(input, change);
    });
  };
}

export function inputChangesOf<State, Action>(
  model: Model<State, Action, unknown>,
): InputChanges<State> {
  return model.inputChanges?.bind(model) ?? namedInputs((state, add) => add(model.key(state), 1));
}
