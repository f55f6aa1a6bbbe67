import type { Chance } from "@oddsmith/chance";

export type Key = string | number;

/** A game, as much as the engine needs of it. No method may change its arguments. */
export interface Model<State, Action, Event = never> {
  start(chance: Chance): State;
  /** None once it has ended. The same state always gives the same list. */
  actions(state: State): readonly Action[];
  step(state: State, action: Action, chance: Chance): State;
  /** Equal keys have equal futures. */
  key(state: State): Key;
  /**
   * What the step into a state did that its key leaves out, such as the type that spawned. Events
   * are told apart by identity, so use numbers, text or shared objects.
   */
  event?(state: State): Event | undefined;
  /** Rebuilds a state from its key. With this, the engine holds keys and no states. */
  fromKey?(key: Key): State;
}

/** Chooses among two or more actions. It may ask `chance`, and is then followed every way. */
export type Policy<State, Action> = (
  state: State,
  actions: readonly Action[],
  chance: Chance,
) => Action;

/** Stops play after a number of periods, such as rooms, which the key then need not count. */
export interface Horizon<State> {
  readonly periods: number;
  /** Whether a step into this state ends a period. Equal keys must agree. The start ends none. */
  endsPeriod(state: State): boolean;
}

const GO_ON = [null] as const;

/** The game as it goes when `policy` makes every choice. */
export function underPolicy<State, Action, Event>(
  model: Model<State, Action, Event>,
  policy: Policy<State, Action>,
): Model<State, null, Event> {
  return {
    ...bound(model),
    actions: (state) => (model.actions(state).length > 0 ? GO_ON : []),
    step(state, _, chance) {
      const actions = model.actions(state);
      const action = actions.length > 1 ? policy(state, actions, chance) : (actions[0] as Action);
      return model.step(state, action, chance);
    },
  };
}

/** The rest of the game, from one state. */
export function startingAt<State, Action, Event>(
  model: Model<State, Action, Event>,
  state: State,
): Model<State, Action, Event> {
  return { ...bound(model), start: () => state };
}

/** A model as a plain object that can be spread, even if it is a class's instance. */
function bound<State, Action, Event>(
  model: Model<State, Action, Event>,
): Model<State, Action, Event> {
  return {
    start: model.start.bind(model),
    actions: model.actions.bind(model),
    step: model.step.bind(model),
    key: model.key.bind(model),
    event: model.event?.bind(model),
    fromKey: model.fromKey?.bind(model),
  };
}
