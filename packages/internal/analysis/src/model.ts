import type { Chance } from "@oddsmith/chance";
import type { Meter } from "./meter.js";
import type { EdgeList } from "./tables/edges.js";

export type Key = string | number;

/** Adds an amount to one of the learner's inputs, which are numbered from 0. */
export type AddInput = (input: number, amount: number) => void;

/**
 * A game, as much as the engine needs of it. No method but `advance` may change its arguments.
 * For a game whose state is a list of numbers, `declaredModel` derives all but the rules.
 */
export interface Model<State, Action, Event = never> {
  start(chance: Chance): State;
  /** None once it has ended. The same state always gives the same list. */
  actions(state: State): readonly Action[];
  step(state: State, action: Action, chance: Chance): State;
  /** Equal keys have equal futures. */
  key(state: State): Key;
  /** Rebuilds a state from its key. With this, the engine holds keys and no states. */
  fromKey?(key: Key): State;
  /**
   * What the step into a state did that its key leaves out, such as the type that spawned. Events
   * are told apart by identity, so use numbers, text or shared objects.
   */
  event?(state: State): Event | undefined;
  readonly horizon?: Horizon<State>;
  /**
   * Whether the states have no end, though nearly every game does, as when they count the rounds.
   * Exploring then stops once the chance of getting any further is below rounding error.
   */
  isOpenEnded?(): boolean;
  /**
   * Tells the learner how the numbers that describe a state changed, from none at all if there is
   * no `before`. Without this, it learns each state on its own.
   */
  inputChanges?(before: State | undefined, after: State, add: AddInput): void;

  /** For a game whose actions take effect later: the state by which the learner judges an action. */
  preview?: ((state: State, action: Action, chance: Chance) => State) | undefined;

  /** A quicker `step` that changes the state in place. */
  advance?(state: State, action: Action, chance: Chance): void;
  /** A quicker way to learn that there are no `actions`. */
  isOver?(state: State): boolean;
  /** A quicker way to list transitions than running `step` down every branch. */
  createTable?(meter: Meter): StateTable<State, Event>;
}

/** Numbers the states of one exploration from 0, and lists the transitions between them. */
export interface StateTable<State, Event> {
  readonly size: number;
  /** The distinct events, after `undefined`, which stands first for none. */
  readonly events: readonly (Event | undefined)[];
  /** The number of a state, which is new if the state is. */
  add(state: State): number;
  find(state: State): number | undefined;
  at(number: number): State;
  /** Adds a row of edges for the model's start. An edge's target is a state's number plus 1. */
  expandStart(edges: EdgeList): void;
  /** Adds a row for each of a state's actions. */
  expand(number: number, edges: EdgeList): void;
}

/** Thrown by a table whose keys turn out to have left out something that a rule reads. */
export class KeysTooCoarse extends Error {}

/** Chooses among two or more actions, after this many steps of a game. */
export type Policy<State, Action> = (
  state: State,
  actions: readonly Action[],
  chance: Chance,
  steps: number,
) => Action;

/** Stops play after a number of periods, such as rooms, which the key then need not count. */
export interface Horizon<State> {
  readonly periods: number;
  /** Whether a step into this state ends a period. Equal keys must agree. The start ends none. */
  endsPeriod(state: State): boolean;
}

/** What a player aims for. Make a state that meets it an end, by giving it no actions. */
export interface Goal<State, Action> {
  /** Asked only of states in which play has ended. */
  isMet(end: State): boolean;
  /** Whether an end is one that the game meant, and no dead end. By default they all are. */
  isEnding?(end: State): boolean;
  /**
   * From 0 to 1: how near a loss came, or how clear a win was. It guides the learner while nearly
   * all of its games end alike. `before` is the state from which the last step was taken.
   */
  marginOf?(end: State, before: State): number;
  /** Simple ways to play. One that beats the learner in a trial takes its place. */
  readonly rivals?: readonly Policy<State, Action>[];
}
