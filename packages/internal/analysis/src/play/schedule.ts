import { actionCount, ROOT } from "../graph/graph.js";
import type { Flow } from "./flow.js";

/**
 * A period with no loops, as rows of which each draws only on earlier ones. There is a row for each
 * node, and then a closing row for each node that ends a period, on which the next period draws.
 */
export interface Schedule {
  readonly root: number;
  readonly firstClosing: number;
  /** The rows where play ends. */
  readonly endings: readonly number[];
  /** The links into row `r` are those from `first[r]` up to `first[r + 1]`. */
  readonly first: Int32Array;
  readonly sources: Int32Array;
  readonly chances: Float64Array;
  readonly events: Int32Array;
}

type LinkVisitor = (source: number, row: number, chance: number, event: number) => void;

/** Gives nothing if play can come back to a node within a period. */
export function scheduleOf(flow: Flow): Schedule | undefined {
  const { graph, chain, boundaries } = flow;
  const { components } = flow.within;
  if (!components?.areAllSingle || hasSelfLoop(flow)) return undefined;
  const rowOf = (node: number): number => graph.size - 1 - (components.of[node] ?? 0);
  const closing = new Map<number, number>();
  const endings: number[] = [];
  for (let node = 0; node < graph.size; node++) {
    if (boundaries[node]) closing.set(node, graph.size + closing.size);
    if (actionCount(graph, node) === 0) endings.push(rowOf(node));
  }

  const forEachLink = (visit: LinkVisitor): void => {
    for (const [node, row] of closing) visit(row, rowOf(node), 1, 0);
    for (let node = 0; node < graph.size; node++) {
      for (let edge = chain.first[node] ?? 0; edge < (chain.first[node + 1] ?? 0); edge++) {
        const target = chain.targets[edge] ?? 0;
        const row = flow.endsPeriod(edge, node) ? (closing.get(target) ?? 0) : rowOf(target);
        visit(rowOf(node), row, chain.chances[edge] ?? 0, graph.eventIndexes[edge] ?? 0);
      }
    }
  };
  const links = linksByRow(graph.size + closing.size, forEachLink);
  return { root: rowOf(ROOT), firstClosing: graph.size, endings, ...links };
}

function hasSelfLoop({ graph, within: { first, targets } }: Flow): boolean {
  for (let node = 0; node < graph.size; node++) {
    for (let edge = first[node] ?? 0; edge < (first[node + 1] ?? 0); edge++) {
      if (targets[edge] === node) return true;
    }
  }
  return false;
}

/** A counting sort, which keeps the links from one source together. */
function linksByRow(rows: number, forEachLink: (visit: LinkVisitor) => void) {
  const first = new Int32Array(rows + 1);
  forEachLink((_, row) => {
    first[row + 1] = (first[row + 1] ?? 0) + 1;
  });
  for (let row = 0; row < rows; row++) first[row + 1] = (first[row + 1] ?? 0) + (first[row] ?? 0);
  const length = first[rows] ?? 0;
  const sources = new Int32Array(length);
  const chances = new Float64Array(length);
  const events = new Int32Array(length);
  const free = first.slice();
  forEachLink((source, row, chance, event) => {
    const link = free[row] ?? 0;
    free[row] = link + 1;
    sources[link] = source;
    chances[link] = chance;
    events[link] = event;
  });
  return { first, sources, chances, events };
}
