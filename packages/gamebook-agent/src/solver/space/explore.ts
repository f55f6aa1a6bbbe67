import type { Branch } from "@oddsmith/chance";
import type { Book } from "../../book/book.js";
import { isAllowed, type Offer, offersAt } from "../../rules/offers.js";
import type { Position } from "../../rules/sheet.js";
import { branchesOf, openingsOf } from "../../rules/step.js";
import type { Turn } from "../../rules/turn.js";
import { addTo } from "../markov/chain.js";
import { Components, type Digraph } from "../markov/components.js";
import type { Process } from "../markov/decisions.js";
import type { Settings } from "../options.js";
import { Column } from "./column.js";
import { StateTable } from "./state-table.js";

/** Every state that play can reach, breadth first. A state's actions are its allowed choices. */
export interface Space extends Process, Digraph {
  readonly book: Book;
  readonly states: StateTable;
  /** The states that play begins in. */
  readonly starts: readonly Branch<number>[];
  /** The states below this number have their actions. The rest lie past the limit. */
  readonly explored: number;
  readonly isComplete: boolean;
}

/** Where to explore from, and what to tell on the way. */
export interface Exploration {
  /** By default, the start of the book. */
  readonly from?: Position;
  readonly onOffer?: (offer: Offer) => void;
  readonly onTurn?: (turn: Turn) => void;
}

/** Pages with very many choices could fill the memory with edges well within the state limit. */
const EDGES_PER_STATE_LIMIT = 40;

/** Runs the rules of play down every branch, and keeps the transitions. */
export function explore(book: Book, settings: Settings, exploration: Exploration = {}): Space {
  const { from, onOffer, onTurn } = exploration;
  const states = new StateTable(book);
  const graph = new GraphBuilder();
  const starts = from
    ? [{ result: states.add(from), chance: 1 }]
    : openingsOf(book).map(({ result, chance }) => {
        onTurn?.(result);
        return { result: states.add(result), chance };
      });

  const expand = (state: number): void => {
    const position = states.positionOf(state);
    for (const offer of offersAt(position, book)) {
      onOffer?.(offer);
      if (!isAllowed(offer)) continue;
      for (const { result, chance } of branchesOf(position, book, offer)) {
        onTurn?.(result);
        graph.addEdge(states.add(result, state), chance);
      }
      graph.endAction();
    }
    graph.endState();
  };
  const { stateLimit } = settings;
  const hasRoom = (): boolean =>
    states.size <= stateLimit && graph.edges <= stateLimit * EDGES_PER_STATE_LIMIT;

  let explored = 0;
  for (; explored < states.size && hasRoom(); explored++) {
    settings.tick("exploring", states.size, null);
    expand(explored);
  }
  for (let state = explored; state < states.size; state++) graph.endState();
  const isComplete = explored === states.size;
  return { ...graph.build(), book, states, starts, explored, isComplete };
}

class GraphBuilder {
  readonly #firstAction = new Column(Int32Array);
  readonly #firstEdge = new Column(Int32Array);
  readonly #targets = new Column(Int32Array);
  readonly #chances = new Column(Float64Array);
  #actionStart = 0;

  constructor() {
    this.#firstAction.push(0);
    this.#firstEdge.push(0);
  }

  get edges(): number {
    return this.#targets.length;
  }

  /** Branches of one action that lead to the same state become one edge. */
  addEdge(target: number, chance: number): void {
    for (let edge = this.#actionStart; edge < this.edges; edge++) {
      if (this.#targets.cells[edge] !== target) continue;
      addTo(this.#chances.cells, edge, chance);
      return;
    }
    this.#targets.push(target);
    this.#chances.push(chance);
  }

  endAction(): void {
    this.#actionStart = this.edges;
    this.#firstEdge.push(this.edges);
  }

  endState(): void {
    this.#firstAction.push(this.#firstEdge.length - 1);
  }

  build(): Process & Digraph {
    const firstAction = this.#firstAction.filled();
    const firstEdge = this.#firstEdge.filled();
    const first = firstAction.map((action) => firstEdge[action] ?? 0);
    const targets = this.#targets.filled();
    const chances = this.#chances.filled();
    const components = new Components({ first, targets });
    return { firstAction, firstEdge, first, targets, chances, components };
  }
}
