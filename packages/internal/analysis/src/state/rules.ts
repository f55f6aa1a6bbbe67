import type { Chance } from "@oddsmith/chance";
import type { Model } from "../model.js";
import type { Layout, Store } from "./store.js";

/** The rules of a game whose whole state is in a `Store`. They may read nothing else that changes. */
export interface DeclaredRules<State extends Store, Action>
  extends Pick<Model<State, Action>, "horizon" | "isOver"> {
  readonly layout: Layout;
  /** Makes the game's own kind of `Store` around some values. */
  wrap(values: number[]): State;
  /** Does whatever comes before the first action, to a state that has its initial values. */
  start(state: State, chance: Chance): void;
  /** Transitions are cached by action, so an action should be the same object each time. */
  actions(state: State): readonly Action[];
  step(state: State, action: Action, chance: Chance): void;
  /** A model's `preview`. Like `step`, it changes the state in place. */
  readonly preview?: ((state: State, action: Action, chance: Chance) => void) | undefined;
  /** The slot of a counter that rises for as long as a game goes on, such as its round. */
  readonly clock?: number;
}
