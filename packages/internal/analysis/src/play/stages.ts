import { addTo, type Chain } from "../markov/chain.js";
import { Components, type Digraph } from "../markov/components.js";

/** The edges that were taken out of a chain. Each keeps the mark that took it out. */
export interface Crossings extends Digraph {
  readonly chances: Float64Array;
  readonly marks: Float64Array;
}

/** A chain in two parts: play moves `within` a stage until one of the `crossings` ends it. */
export interface Stage {
  readonly within: Chain & { readonly components: Components };
  readonly crossings: Crossings;
}

/** Rows of edges, in which those that follow each other to one target with one mark are merged. */
class Rows implements Crossings {
  readonly first: Int32Array;
  readonly targets: Int32Array;
  readonly chances: Float64Array;
  readonly marks: Float64Array;
  private readonly newestInto: Int32Array;
  private length = 0;

  constructor({ first, targets }: Digraph) {
    this.first = new Int32Array(first.length);
    // Room that is never written to takes no memory.
    this.targets = new Int32Array(targets.length);
    this.chances = new Float64Array(targets.length);
    this.marks = new Float64Array(targets.length);
    this.newestInto = new Int32Array(first.length).fill(-1);
  }

  add(node: number, target: number, mark: number, chance: number): void {
    let edge = this.newestInto[target] ?? -1;
    if (edge < (this.first[node] ?? 0) || this.marks[edge] !== mark) {
      edge = this.length++;
      this.newestInto[target] = edge;
      this.targets[edge] = target;
      if (mark !== 0) this.marks[edge] = mark;
    }
    addTo(this.chances, edge, chance);
  }

  endNode(node: number): void {
    this.first[node + 1] = this.length;
  }
}

/** Takes out of a chain the edges whose mark is not 0. */
export function splitChain(chain: Chain, markOf: (edge: number, from: number) => number): Stage {
  const kept = new Rows(chain);
  const crossings = new Rows(chain);
  const exits = chain.exits.slice();
  for (let node = 0; node < exits.length; node++) {
    for (let edge = chain.first[node] ?? 0; edge < (chain.first[node + 1] ?? 0); edge++) {
      const mark = markOf(edge, node);
      const chance = chain.chances[edge] ?? 0;
      (mark === 0 ? kept : crossings).add(node, chain.targets[edge] ?? 0, mark, chance);
      if (mark !== 0) addTo(exits, node, chance);
    }
    kept.endNode(node);
    crossings.endNode(node);
  }
  const { first, targets, chances } = kept;
  // An order that suits a chain with no loops suits any part of it.
  const components = chain.components?.areAllSingle ? chain.components : new Components(kept);
  return { within: { first, targets, chances, exits, components }, crossings };
}
