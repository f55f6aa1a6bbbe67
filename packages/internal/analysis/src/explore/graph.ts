import type { SamplingReason } from "../accuracy.js";
import type { Model } from "../model.js";
import type { Settings } from "../settings.js";
import type { Components, Digraph } from "../tables/components.js";

/** The node before the game. Its one action is the model's start, and it has no state. */
export const ROOT = 0;

/** A Markov decision process: each node has a run of actions, and each action a run of edges. */
export interface Process extends Digraph {
  readonly firstAction: Int32Array;
  readonly firstEdge: Int32Array;
  readonly chances: Float64Array;
  readonly components: Components;
}

/** A node at which a period ends. It has no actions: the next period goes on from `resumesAt`. */
export interface PeriodEnd {
  readonly node: number;
  /** Undefined where no period within the horizon begins in that state. */
  readonly resumesAt: number | undefined;
}

/** Every state that play can reach, as nodes that are numbered breadth first. */
export interface Graph<State, Action, Event = never> extends Process {
  readonly model: Model<State, Action, Event>;
  readonly settings: Settings;
  /** The nodes below this number have their actions. The rest lie past the limit. */
  readonly explored: number;
  /** The states among those. */
  readonly states: number;
  /** Why exploring stopped short, or null if what is left cannot change any chance. */
  readonly cutShortBy: SamplingReason | null;
  /** False where samples or the reason show that no state limit would be enough. */
  readonly higherLimitMayHelp: boolean;
  /** The distinct events, after `undefined`, which stands first for none. */
  readonly events: readonly (Event | undefined)[];
  /** Each edge's index in `events`. */
  readonly eventIndexes: Int32Array;
  /** 1 without a horizon. */
  readonly periods: number;
  readonly periodEnds: readonly PeriodEnd[];
  stateAt(node: number): State;
  nodeOf(state: State): number | undefined;
}

/** A graph, for code that never looks into its states. */
export type AnyGraph = Omit<Graph<unknown, unknown, unknown>, "model" | "nodeOf">;

export function actionCount({ firstAction }: Process, node: number): number {
  return (firstAction[node + 1] as number) - (firstAction[node] as number);
}
