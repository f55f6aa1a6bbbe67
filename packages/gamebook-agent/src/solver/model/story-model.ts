import { type Goal, type Graph, type Key, type Model, namedInputs } from "@oddsmith/analysis";
import { type Chance, Unlistable } from "@oddsmith/chance";
import { isOddsmithError, type Problem } from "@oddsmith/validation";
import {
  type BookOutcome,
  isAllowed,
  type Log,
  type Offer,
  outcomeAt,
  type Position,
} from "../../engine/engine.js";
import { hasReached } from "../../game/goal.js";
import { nearnessTo } from "./nearness.js";
import type { Deed, Subject } from "./subject.js";

/** Where an analysis ends a game that the story does not: at the goal, or at a fault. */
export interface Halt {
  readonly key: string;
  readonly page: string;
  readonly fault: Problem | undefined;
}

export interface State extends Position<unknown> {
  readonly halt: Halt | undefined;
  /** Just after a step: the pages that it entered, and what the engine returned. */
  readonly entered?: readonly string[];
  readonly reached?: Position<unknown>;
}

/** An allowed choice. Where listing the choices is itself a fault, one with no offer leads to that. */
export interface Action {
  readonly number: number;
  readonly offer: Offer | undefined;
  readonly deed: Deed;
}

export type Space<Event = never> = Graph<State, Action, Event>;

const FAULT: Action = { number: 0, offer: undefined, deed: { label: "" } };

/** A step that runs into a limit of its engine is slow, so an analysis gives up after this many. */
const RUNAWAY_LIMIT = 5;

class Trail implements Log {
  readonly events = undefined;
  readonly pages: string[] = [];
  readonly warn: Log["warn"];

  constructor(warn: Log["warn"]) {
    this.warn = warn;
  }

  enter(page: string): void {
    this.pages.push(page);
  }
}

/** A story on any engine, as a model. Play ends once it has come to a page of the goal. */
export class StoryModel implements Model<State, Action, never> {
  readonly subject: Subject;
  readonly goal: readonly string[];
  readonly halts: Map<Key, Halt> = new Map();
  readonly fromKey: ((key: Key) => State) | undefined;
  protected readonly warn: Log["warn"];
  private runaways = 0;

  constructor(subject: Subject, goal: readonly string[] = []) {
    this.subject = subject;
    this.goal = goal;
    const fromKey = subject.fromKey?.bind(subject);
    this.fromKey =
      fromKey &&
      ((key) => {
        const halt = typeof key === "string" ? this.halts.get(key) : undefined;
        const { page, sheet } = halt ? { page: halt.page, sheet: undefined } : fromKey(key);
        return { page, sheet, halt };
      });
  }

  start(chance: Chance): State {
    const trail = new Trail(this.warn);
    try {
      return this.stateOf(this.subject.engine.start(chance, trail), trail.pages);
    } catch (error) {
      return this.faulted(error, trail.pages, [...this.subject.engine.pages.keys()][0] ?? "");
    }
  }

  actions(state: State): readonly Action[] {
    if (state.halt) return [];
    const actions: Action[] = [];
    try {
      this.offers(state).forEach((offer, index) => {
        if (!isAllowed(offer)) return;
        actions.push({ number: index + 1, offer, deed: this.subject.deedOf(offer, state.page) });
      });
      return actions;
    } catch (error) {
      faultIn(error);
      return [FAULT];
    }
  }

  step(state: State, action: Action, chance: Chance): State {
    const trail = new Trail(this.warn);
    try {
      const offer = action.offer ?? (this.offers(state)[0] as Offer);
      return this.stateOf(this.subject.engine.step(state, offer, chance, trail), trail.pages);
    } catch (error) {
      return this.faulted(error, trail.pages, state.page);
    }
  }

  key(state: State): Key {
    return state.halt?.key ?? this.subject.key(state);
  }

  /** The learner sees the page, and each value that can still be read. */
  readonly inputChanges: Model<State, Action>["inputChanges"] = namedInputs<State>((state, add) => {
    add(state.page, 1);
    if (!state.halt) this.subject.describe(state, add);
  });

  /** The state of a position, which a step may have come to through other pages. */
  stateOf(reached: Position<unknown>, entered: readonly string[] = []): State {
    const { page, sheet } = reached;
    const goal = this.goal.find((id) => id === page || entered.includes(id));
    const isMet =
      goal !== undefined &&
      hasReached(this.goal, page, entered, outcomeAt(this.subject.engine, reached));
    const halt = isMet ? this.haltAt(this.goal.includes(page) ? page : goal, undefined) : undefined;
    return { page: halt?.page ?? page, sheet, halt, entered, reached };
  }

  /** Why play has stopped in a state that has no actions. */
  outcomeOf(state: State): BookOutcome | "goal" | "fault" {
    if (state.halt) return state.halt.fault ? "fault" : "goal";
    return outcomeAt(this.subject.engine, state) ?? "dead_end";
  }

  /** Whether play has stopped as its author meant it to. */
  isEnding(state: State): boolean {
    return ["ending", "defeat", "goal"].includes(this.outcomeOf(state));
  }

  /** What the best player aims for: this model's goal, or else to end on one of some pages. */
  aim(pages: readonly string[] = this.goal): Goal<State, Action> {
    const isMet = (end: State): boolean => pages.includes(end.page) && this.isEnding(end);
    const nearness = nearnessTo(pages, this.subject);
    return {
      isMet,
      isEnding: (end) => this.isEnding(end),
      marginOf: (end, before) => (isMet(end) ? 1 : nearness(before.page)),
    };
  }

  protected offers(state: State): readonly Offer[] {
    return this.subject.engine.choices(state);
  }

  private faulted(error: unknown, entered: readonly string[], from: string): State {
    const page = entered[entered.length - 1] ?? from;
    const fault = faultIn(error);
    if (fault.code === "limit_exceeded" && ++this.runaways > RUNAWAY_LIMIT) throw error;
    return { page, sheet: undefined, halt: this.haltAt(page, fault), entered };
  }

  private haltAt(page: string, fault: Problem | undefined): Halt {
    // No subject's key begins with this character.
    const key = fault
      ? `\0${JSON.stringify([page, fault.code, fault.path, fault.file, fault.line])}`
      : `\0\0${page}`;
    const halt = this.halts.get(key) ?? { key, page, fault };
    this.halts.set(key, halt);
    return halt;
  }
}

/** The story's fault in what an engine threw. Anything else is thrown on. */
function faultIn(error: unknown): Problem {
  if (!isOddsmithError(error) || error instanceof Unlistable) throw error;
  return error.problems[0] as Problem;
}
