import type { SamplingReason } from "../accuracy.js";
import { TooMuchWork } from "../markov/chain.js";
import type { Digraph } from "../markov/components.js";
import type { Process } from "../markov/decisions.js";
import type { Horizon, Model } from "../model.js";
import type { Settings } from "../settings.js";

/** The node before the game. Its one action is the model's start, and it has no state. */
export const ROOT = 0;

/** Every state that play can reach, as nodes that are numbered breadth first. */
export interface Graph<State, Action, Event = never> extends Process, Digraph {
  readonly model: Model<State, Action, Event>;
  readonly settings: Settings;
  readonly horizon: Horizon<State> | undefined;
  /** The nodes, the root included. */
  readonly size: number;
  /** The nodes below this number have their actions. The rest lie past the limit. */
  readonly explored: number;
  /** The states among those. */
  readonly states: number;
  /** Why exploring stopped short, or null if the graph is whole. */
  readonly cutShortBy: SamplingReason | null;
  /** The distinct events, after `undefined`, which stands first for none. */
  readonly events: readonly (Event | undefined)[];
  /** Each edge's index in `events`. It is empty if the model has no events. */
  readonly eventIndexes: Int32Array;
  stateAt(node: number): State;
  nodeOf(state: State): number | undefined;
}

/** A graph, for code that never looks into its states. */
export type AnyGraph = Omit<Graph<unknown, unknown, unknown>, "model" | "horizon" | "nodeOf">;

export function actionCount({ firstAction }: Process, node: number): number {
  return (firstAction[node + 1] ?? 0) - (firstAction[node] ?? 0);
}

/** Work on a graph, or undefined if it is too much. */
export function ifAffordable<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

/** The answer to a question about a graph, or undefined if only sampling can give one. */
export function exactly<T>(graph: AnyGraph, answer: () => T): T | undefined {
  return graph.cutShortBy ? undefined : ifAffordable(answer);
}

/** Why `exactly` gave nothing. */
export function samplingReasonOf({ cutShortBy }: AnyGraph): SamplingReason {
  return cutShortBy ?? "work_limit";
}

/** A callback for work that cannot say how far it is. */
export function pulseOf({ settings, states }: AnyGraph): () => void {
  return () => settings.tick("solving", states, states);
}
