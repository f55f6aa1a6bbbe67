/** A directed graph: the edges of node `n` are those from `first[n]` up to `first[n + 1]`. */
export interface Digraph {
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
  return { first, targets: new Int32Array(targets) };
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
  private readonly nodes: Int32Array;
  private readonly starts: Int32Array;
  private closed = 0;

  constructor(graph: Digraph) {
    const size = graph.first.length - 1;
    this.of = new Int32Array(size).fill(-1);
    this.rank = new Int32Array(size);
    this.nodes = new Int32Array(size);
    this.starts = new Int32Array(size + 1);
    this.search(graph, size);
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
  private search({ first, targets }: Digraph, size: number): void {
    const found = new Int32Array(size);
    const lowest = new Int32Array(size);
    const nextEdge = first.slice();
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
      const edge = nextEdge[node] ?? 0;
      if (edge === first[node + 1]) {
        path.pop();
        if (lowest[node] === found[node]) this.close(node, waiting);
        return;
      }
      const target = targets[edge] ?? 0;
      if (found[target] === 0) {
        // The edge is looked at again on the way back.
        discover(target);
        return;
      }
      if (this.of[target] === -1) lowest[node] = Math.min(lowest[node] ?? 0, lowest[target] ?? 0);
      nextEdge[node] = edge + 1;
    };
    for (let root = 0; root < size; root++) {
      if (found[root] === 0) discover(root);
      while (path.length > 0) advance(path[path.length - 1] ?? 0);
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
