/** A directed graph: the edges of node `n` are those from `first[n]` up to `first[n + 1]`. */
export interface Digraph {
  /** The number of nodes. The arrays may be longer than they need to be. */
  readonly size: number;
  readonly first: Int32Array;
  readonly targets: Int32Array;
}

/** A graph from the targets of each node. */
export function digraphOf(links: readonly Iterable<number>[]): Digraph {
  const first = new Int32Array(links.length + 1);
  const targets: number[] = [];
  links.forEach((next, node) => {
    for (const target of next) targets.push(target);
    first[node + 1] = targets.length;
  });
  return { size: links.length, first, targets: new Int32Array(targets) };
}

export function targetsOf({ first, targets }: Digraph, node: number): Int32Array {
  return targets.subarray(first[node], first[node + 1]);
}

/** A graph's strongly connected components. Edges lead only to the same one or an earlier one. */
export class Components {
  /** The component of each node. */
  readonly of: Int32Array;
  /** Where each node stands among the members of its component. */
  readonly rank: Int32Array;
  /** The members of component `c` are in `nodes`, from `starts[c]` up to `starts[c + 1]`. */
  readonly nodes: Int32Array;
  readonly starts: Int32Array;
  private closed = 0;

  constructor(graph: Digraph) {
    const { size } = graph;
    this.of = new Int32Array(size).fill(-1);
    this.rank = new Int32Array(size);
    this.nodes = new Int32Array(size);
    this.starts = new Int32Array(size + 1);
    this.search(graph);
  }

  get count(): number {
    return this.closed;
  }

  /** Whether no two nodes lie on one loop. A node may still lead to itself. */
  get areAllSingle(): boolean {
    return this.closed === this.of.length;
  }

  members(component: number): Int32Array {
    return this.nodes.subarray(this.starts[component], this.starts[component + 1]);
  }

  /** The only member of a component, or -1 if it has more. */
  single(component: number): number {
    const start = this.starts[component] ?? 0;
    return this.starts[component + 1] === start + 1 ? (this.nodes[start] ?? 0) : -1;
  }

  /** Tarjan's algorithm, with its own stack: a path through a game can be a million states long. */
  private search({ size, first, targets }: Digraph): void {
    const { of } = this;
    const found = new Int32Array(size);
    const lowest = new Int32Array(size);
    const nextEdge = first.slice(0, size);
    const path: number[] = [];
    const waiting: number[] = [];
    let clock = 0;
    const discover = (node: number): void => {
      clock += 1;
      found[node] = clock;
      lowest[node] = clock;
      path.push(node);
      waiting.push(node);
    };
    const advance = (node: number): void => {
      const end = first[node + 1] as number;
      let low = lowest[node] as number;
      let edge = nextEdge[node] as number;
      for (; edge < end; edge++) {
        const target = targets[edge] as number;
        if (of[target] !== -1) continue;
        if (found[target] === 0) break;
        low = Math.min(low, lowest[target] as number);
      }
      lowest[node] = low;
      // An edge to a new node is looked at again on the way back.
      nextEdge[node] = edge;
      if (edge < end) discover(targets[edge] as number);
      else if (found[path.pop() as number] === low) this.close(node, waiting);
    };
    for (let root = 0; root < size; root++) {
      if (found[root] === 0) discover(root);
      while (path.length > 0) advance(path[path.length - 1] as number);
    }
  }

  private close(root: number, waiting: number[]): void {
    const start = this.starts[this.closed] ?? 0;
    let rank = 0;
    for (let node = -1; node !== root; rank++) {
      node = waiting.pop() ?? root;
      this.of[node] = this.closed;
      this.rank[node] = rank;
      this.nodes[start + rank] = node;
    }
    this.closed += 1;
    this.starts[this.closed] = start + rank;
  }
}
