import type { AddInput, Model } from "../model.js";
import { Numbering } from "../tables/numbering.js";

export type InputChanges<State> = NonNullable<Model<State, unknown>["inputChanges"]>;

/** The network holds about a kilobyte for each input. It does not see those past this many. */
const INPUT_LIMIT = 50_000;

/** The inputs of one state that are not 0. */
class Description<State> {
  state: State | undefined;
  readonly inputs: number[] = [];
  /** By input. */
  private readonly values: number[] = [];

  valueOf(input: number): number {
    return this.values[input] ?? 0;
  }

  add(input: number, value: number): void {
    if (this.valueOf(input) === 0) this.inputs.push(input);
    while (this.values.length <= input) this.values.push(0);
    (this.values[input] as number) += value;
  }

  clear(): void {
    for (const input of this.inputs) this.values[input] = 0;
    this.inputs.length = 0;
  }
}

/**
 * A model's `inputChanges`, from a function that names each number of a state. Names are told apart
 * by identity. An input for a kind, such as the page, is 1 under that kind's name.
 */
export function namedInputs<State>(
  describe: (state: State, add: (name: unknown, value: number) => void) => void,
): InputChanges<State> {
  const names = new Numbering<unknown>();
  const [was, now] = [new Description<State>(), new Description<State>()];
  const fill = (description: Description<State>, state: State | undefined): void => {
    // All the trials of one decision begin in the same state.
    if (description.state === state) return;
    description.clear();
    description.state = state;
    if (state === undefined) return;
    describe(state, (name, value) => {
      if (value === 0) return;
      const input = names.values.length < INPUT_LIMIT ? names.add(name) : names.find(name);
      if (input !== undefined) description.add(input, value);
    });
  };
  return (before: State | undefined, after: State, add: AddInput): void => {
    fill(was, before);
    fill(now, after);
    for (const input of was.inputs) {
      if (now.valueOf(input) === 0) add(input, -was.valueOf(input));
    }
    for (const input of now.inputs) {
      const change = now.valueOf(input) - was.valueOf(input);
      if (change !== 0) add(input, change);
    }
  };
}

export function inputChangesOf<State, Action>(
  model: Model<State, Action, unknown>,
): InputChanges<State> {
  return model.inputChanges?.bind(model) ?? namedInputs((state, add) => add(model.key(state), 1));
}
