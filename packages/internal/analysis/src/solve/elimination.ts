import type { Meter } from "../meter.js";
import { addTo } from "../tables/column.js";
import type { Chain, LoopSolver } from "./chain.js";

/** A class, since V8 may take a literal for long-lived, and then keeps every small loop's rows. */
class Node {
  readonly id: number;
  /** The chance of stepping to each other node that was still there when this one went. */
  readonly next = new Map<Node, number>();
  /** Once it has gone, the visits to it that each visit to one of those before it brings about. */
  readonly previous = new Map<Node, number>();
  exit: number;
  /** The chance of not coming straight back. */
  leaving = 0;

  constructor(id: number, exit: number) {
    this.id = id;
    this.exit = exit;
  }
}

/** Past these, the rows take more memory and time than iterating does. */
const NODE_LIMIT = 100_000;
const LINK_LIMIT = 2_000_000;
const LINKS_PER_NODE = 500;

/** The work of making one link, or of following one. */
const LINK_WORK = 1 / 20;

/**
 * Solves a loop exactly by Gaussian elimination, with no subtraction, so that an exit of one in a
 * billion loses no digits. It gives up, with undefined, if the rows fill in too much.
 */
export function eliminate(chain: Chain, meter: Meter): LoopSolver | undefined {
  if (chain.size > NODE_LIMIT) return undefined;
  let left = nodesOf(chain);
  let budget = Math.min(LINK_LIMIT, LINKS_PER_NODE * left.length);
  let links = 0;
  const order: Node[] = [];
  // The cheapest nodes go first, which keeps the rows sparse.
  for (let cheap = 1; left.length > 0; cheap = Math.ceil(cheap * 1.5)) {
    const costly: Node[] = [];
    for (const node of left) {
      const cost = node.next.size * node.previous.size;
      if (cost > cheap) {
        costly.push(node);
        continue;
      }
      budget -= cost;
      if (budget < 0) return undefined;
      meter.spend(cost * LINK_WORK);
      links += node.next.size + node.previous.size;
      bypass(node);
      order.push(node);
    }
    left = costly;
  }
  const solving = (solve: typeof values) => (totals: Float64Array) => {
    meter.spend(links * LINK_WORK);
    solve(order, totals);
  };
  return { values: solving(values), visits: solving(visits) };
}

function nodesOf({ size, first, targets, chances, exits }: Chain): Node[] {
  const nodes = Array.from({ length: size }, (_, id) => new Node(id, exits[id] as number));
  for (const node of nodes) {
    for (let edge = first[node.id] as number; edge < (first[node.id + 1] as number); edge++) {
      link(node, nodes[targets[edge] as number] as Node, chances[edge] as number);
    }
  }
  return nodes;
}

function link(from: Node, to: Node, chance: number): void {
  if (from === to) return;
  from.next.set(to, (from.next.get(to) ?? 0) + chance);
  to.previous.set(from, 0);
}

/** Takes a node out, and links those before it straight to those after it. */
function bypass(node: Node): void {
  node.leaving = node.exit;
  for (const [next, chance] of node.next) {
    node.leaving += chance;
    next.previous.delete(node);
  }
  for (const previous of node.previous.keys()) {
    const share = (previous.next.get(node) ?? 0) / node.leaving;
    previous.next.delete(node);
    previous.exit += share * node.exit;
    node.previous.set(previous, share);
    for (const [next, chance] of node.next) link(previous, next, share * chance);
  }
}

function values(order: readonly Node[], totals: Float64Array): void {
  for (const { id, previous: shares } of order) {
    for (const [previous, share] of shares) addTo(totals, previous.id, share * (totals[id] ?? 0));
  }
  for (const { id, next, leaving } of [...order].reverse()) {
    for (const [node, chance] of next) addTo(totals, id, chance * (totals[node.id] ?? 0));
    totals[id] = (totals[id] ?? 0) / leaving;
  }
}

function visits(order: readonly Node[], totals: Float64Array): void {
  for (const { id, next, leaving } of order) {
    const direct = (totals[id] ?? 0) / leaving;
    totals[id] = direct;
    for (const [node, chance] of next) addTo(totals, node.id, chance * direct);
  }
  for (const { id, previous: shares } of [...order].reverse()) {
    for (const [previous, share] of shares) addTo(totals, id, share * (totals[previous.id] ?? 0));
  }
}
