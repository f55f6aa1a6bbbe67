import { type AddInput, type Model, namedInputs } from "@oddsmith/analysis";
import type { Chance } from "@oddsmith/chance";
import { checkOptions, fail } from "@oddsmith/validation";
import { reject } from "../guards.js";
import { changedPath, jsonOf } from "./json-state.js";

/** A game's own loop. */
export interface Loop<State, Action = never> {
  /** Plain JSON. */
  readonly start: State;
  /** What the player can do, where it has a choice. Only a game that has ended may have none. */
  actions?(state: State): readonly Action[];
  /** Returns the next state, and leaves the given one as it is. All luck comes from `chance`. */
  step(
    state: State,
    chance: Chance,
    ...action: [Action] extends [never] ? [] : [action: Action]
  ): State;
  /** A name once the game has ended, and otherwise null. */
  outcome(state: State): string | null;
}

export function checkLoop<State, Action>(loop: Loop<State, Action>): void {
  checkOptions(loop, ["start", "actions", "step", "outcome"]);
  for (const name of [
    "step",
    "outcome",
    ...(loop.actions === undefined ? [] : ["actions" as const]),
  ] as const) {
    if (typeof loop[name] !== "function") reject([name], "a function", loop[name]);
  }
}

/** A step costs about one unit of work for this many characters of its state. */
const CHARACTERS_PER_WORK = 40;

/** Each state is its own JSON, so that no step can change one that the engine holds. */
export class LoopModel<State, Action> implements Model<string, Action> {
  private readonly loop: Loop<State, Action>;
  private readonly first: string;

  constructor(loop: Loop<State, Action>, start: string) {
    this.loop = loop;
    this.first = start;
  }

  start(): string {
    return this.first;
  }

  actions(text: string): readonly Action[] {
    if (this.isOver(text)) return [];
    if (!this.loop.actions) return [undefined as Action];
    const actions = this.loop.actions(JSON.parse(text));
    if (!Array.isArray(actions)) reject(["actions"], "a list", actions);
    if (actions.length > 0) return actions;
    return fail(
      "no_actions",
      ["actions"],
      `The game has no outcome and no actions in the state ${text.slice(0, 200)}.`,
    );
  }

  step(text: string, action: Action, chance: Chance): string {
    const state = JSON.parse(text);
    chance.spend(text.length / CHARACTERS_PER_WORK);
    const next = (this.loop as Loop<State, unknown>).step(state, chance, action);
    if (JSON.stringify(state) === text) return jsonOf(next, ["step"]);
    const path = ["step", ...changedPath(JSON.parse(text), state)];
    return fail("state_changed", path, "The step changed its argument. Return a changed copy.");
  }

  key(text: string): string {
    return text;
  }

  fromKey(key: string | number): string {
    return key as string;
  }

  isOver(text: string): boolean {
    return this.outcomeOf(text) !== null;
  }

  outcomeOf(text: string): string | null {
    const outcome = this.loop.outcome(JSON.parse(text)) ?? null;
    if (outcome === null || typeof outcome === "string") return outcome;
    return reject(["outcome"], "a name or null", outcome);
  }

  readonly inputChanges: (before: string | undefined, after: string, add: AddInput) => void =
    namedInputs<string>((text, add) => describe(JSON.parse(text), "", add));
}

/** Names each number of a state by its path. Text counts under its own name, as a card in a hand. */
function describe(value: unknown, path: string, add: (name: string, value: number) => void): void {
  if (typeof value === "string") add(`${path}=${value}`, 1);
  else if (typeof value !== "object") add(path, Number(value));
  else if (Array.isArray(value)) {
    add(`${path}#`, value.length);
    // A list of text is a bag, such as a hand. In any other, the place of an item matters.
    for (const [at, item] of value.entries())
      describe(item, typeof item === "string" ? path : `${path}.${at}`, add);
  } else if (value) {
    for (const [key, field] of Object.entries(value)) describe(field, `${path}.${key}`, add);
  }
}
