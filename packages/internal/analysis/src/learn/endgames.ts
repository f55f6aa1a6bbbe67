import { explore } from "../explore/explore.js";
import { actionCount, ROOT } from "../explore/graph.js";
import type { Goal, Key, Model, Policy } from "../model.js";
import type { Settings } from "../settings.js";
import { exactly } from "../solve/findings.js";
import { bestPlan, plannedRank } from "../solve/plans.js";

/** An endgame with more states than this is left to the learner. */
const ENDGAME_STATES = 2000;

/** The best actions in the parts of a game that are small enough to solve. */
export class Endgames<State, Action> {
  private readonly model: Model<State, Action, unknown>;
  private readonly goal: Goal<State, Action>;
  private readonly settings: Settings;
  /** By key, the place of the best action among the state's. */
  private readonly ranks = new Map<Key, number>();

  constructor(model: Model<State, Action, unknown>, goal: Goal<State, Action>, settings: Settings) {
    this.model = model;
    this.goal = goal;
    this.settings = { ...settings, stateLimit: Math.min(settings.stateLimit, ENDGAME_STATES) };
  }

  /** Solves the decisions of one game from its last, as far back as the rest of it is small. */
  solveBack(decisions: readonly State[]): void {
    for (const state of [...decisions].reverse()) {
      if (!this.ranks.has(this.model.key(state)) && !this.solveFrom(state)) return;
    }
  }

  /** Follows a policy until the game comes to a state that is solved. */
  after(policy: Policy<State, Action>): Policy<State, Action> {
    if (this.ranks.size === 0) return policy;
    return (state, actions, chance, steps) => {
      const rank = this.ranks.get(this.model.key(state));
      return rank === undefined ? policy(state, actions, chance, steps) : (actions[rank] as Action);
    };
  }

  private solveFrom(state: State): boolean {
    const { model, goal, settings } = this;
    const graph = explore(model, settings, state);
    const plan = exactly(graph, () => bestPlan(graph, goal));
    for (let node = ROOT + 1; plan && node < graph.size; node++) {
      if (actionCount(graph, node) < 2) continue;
      this.ranks.set(model.key(graph.stateAt(node)), plannedRank(graph, plan, node));
      settings.meter.spend(1);
    }
    return plan !== undefined;
  }
}
