import { type Chance, Enumerator, Unlistable } from "@oddsmith/chance";
import type { SamplingReason } from "../accuracy.js";
import { Components } from "../markov/components.js";
import type { Horizon, Key, Model } from "../model.js";
import { allowance, type Settings } from "../settings.js";
import { EdgeList } from "./edges.js";
import { type Graph, ROOT } from "./graph.js";
import { Numbering } from "./numbering.js";

// Few states with very many outcomes could fill the memory, or the day, within the state limit.
const EDGES_PER_STATE = 40;
const BRANCHES_PER_STATE = 200;

/** One state can have thousands of branches, so they count toward progress too. */
const BRANCHES_PER_TICK = 64;

/** Runs a model down every branch, and keeps the transitions, as far as the limits allow. */
export function explore<State, Action, Event = never>(
  model: Model<State, Action, Event>,
  settings: Settings,
  horizon?: Horizon<State>,
): Graph<State, Action, Event> {
  const explorer = new Explorer(model, settings, horizon);
  const cutShortBy = explorer.run();
  const { keys, states, events, edges } = explorer;
  const explored = edges.nodes;
  const size = keys.values.length;
  while (edges.nodes < size) edges.endNode();

  const firstAction = edges.firstAction.filled();
  const firstEdge = edges.firstEdge.filled();
  const first = firstAction.map((action) => firstEdge[action] ?? 0);
  const targets = edges.targets.filled();
  return {
    ...{ model, settings, horizon, size, explored, cutShortBy },
    ...{ firstAction, firstEdge, first, targets },
    states: Math.max(explored - 1, 0),
    chances: edges.chances.filled(),
    components: new Components({ first, targets }),
    events: events.values,
    eventIndexes: edges.events.filled(),
    stateAt: (node) => stateAt(model, keys, states, node),
    nodeOf: (state) => keys.find(model.key(state)),
  };
}

function stateAt<State>(
  model: Pick<Model<State, unknown>, "fromKey">,
  keys: Numbering<Key | undefined>,
  states: readonly State[],
  node: number,
): State {
  return model.fromKey ? model.fromKey(keys.values[node] as Key) : (states[node - 1] as State);
}

/** A state that begins the next period, with the edges that wait for its number. */
interface Waiting<State> {
  readonly state: State;
  readonly edges: number[];
}

class Explorer<State, Action, Event> {
  readonly keys = new Numbering<Key | undefined>();
  readonly states: State[] = [];
  readonly events = new Numbering<Event | undefined>();
  readonly edges: EdgeList;
  private readonly model: Model<State, Action, Event>;
  private readonly settings: Settings;
  private readonly horizon: Horizon<State> | undefined;
  private readonly enumerator = new Enumerator();
  /** Held back so that states are numbered period by period, and none past the last is entered. */
  private readonly waiting = new Map<Key, Waiting<State>>();
  private branches = 0;

  constructor(model: Model<State, Action, Event>, settings: Settings, horizon?: Horizon<State>) {
    this.model = model;
    this.settings = settings;
    this.horizon = horizon;
    this.edges = new EdgeList(model.event !== undefined);
    this.keys.of(undefined);
    this.events.of(undefined);
  }

  /** Explores, and says what cut that short, if anything did. */
  run(): SamplingReason | null {
    for (let period = 1; ; period++) {
      const cutShortBy = this.explorePeriod();
      const isLast = this.waiting.size === 0 || period === this.horizon?.periods;
      this.admitWaiting();
      if (cutShortBy) return cutShortBy;
      if (isLast) break;
    }
    while (this.edges.nodes < this.keys.values.length) this.edges.endNode();
    return null;
  }

  private explorePeriod(): SamplingReason | null {
    const { settings, edges } = this;
    const edgeLimit = allowance(settings, EDGES_PER_STATE);
    const branchLimit = allowance(settings, BRANCHES_PER_STATE);
    try {
      while (edges.nodes < this.keys.values.length) {
        if (this.found > settings.stateLimit) return "state_limit";
        if (edges.length > edgeLimit || this.branches > branchLimit) return "work_limit";
        this.tick();
        this.expand(edges.nodes);
        edges.endNode();
      }
      return null;
    } catch (error) {
      if (!(error instanceof Unlistable)) throw error;
      edges.abandonNode();
      return error.reason;
    }
  }

  private get found(): number {
    return this.keys.values.length - 1 + this.waiting.size;
  }

  private tick(): void {
    this.settings.tick("exploring", this.found, null);
  }

  private expand(node: number): void {
    const { model } = this;
    if (node === ROOT) {
      this.addAction((chance) => model.start(chance));
      return;
    }
    const state = stateAt(model, this.keys, this.states, node);
    for (const action of model.actions(state)) {
      this.addAction((chance) => model.step(state, action, chance));
    }
  }

  private addAction(rule: (chance: Chance) => State): void {
    this.enumerator.forEachBranch(rule, this.addBranch);
    this.edges.endAction();
  }

  private readonly addBranch = (state: State, chance: number): void => {
    const { model, edges } = this;
    const key = model.key(state);
    const event = model.event ? this.events.of(model.event(state)) : 0;
    const node = this.keys.find(key);
    if (++this.branches % BRANCHES_PER_TICK === 0) this.tick();
    if (node === undefined && edges.nodes !== ROOT && this.horizon?.endsPeriod(state)) {
      const waiting = this.waiting.get(key) ?? { state, edges: [] };
      waiting.edges.push(edges.append(ROOT, event, chance));
      this.waiting.set(key, waiting);
    } else {
      edges.add(node ?? this.admit(key, state), event, chance);
    }
  };

  private admit(key: Key, state: State): number {
    if (!this.model.fromKey) this.states.push(state);
    return this.keys.of(key);
  }

  private admitWaiting(): void {
    for (const [key, { state, edges }] of this.waiting) {
      const node = this.admit(key, state);
      for (const edge of edges) this.edges.targets.cells[edge] = node;
    }
    this.waiting.clear();
  }
}
