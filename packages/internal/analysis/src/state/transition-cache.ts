/** The distinct outcomes of an action, as changes that fit any state in which it reads the same. */
export interface Transition {
  readonly chances: readonly number[];
  readonly events: readonly number[];
  /** For each outcome, `width` words: the bits of the key that it flips. */
  readonly flips: readonly number[];
  readonly width: number;
}

/** Either says which slot the action uses next, or holds its transition. */
class Node {
  slot = -1;
  /** By the code of that slot's value. */
  readonly next: (Node | undefined)[] = [];
  transition: Transition | undefined = undefined;
}

/** Nodes and outcomes: about 50 MB. A rule that reads the whole state would never stop adding. */
const SIZE_LIMIT = 1_000_000;
const NODE_SIZE = 4;

/**
 * Transitions, by the values that their rule used. A strike depends on a few numbers and not on the
 * whole state, so most states can reuse one. A rule is pure, so the values that it has read so far
 * decide which slot it uses next, and each action's entries form a tree.
 */
export class TransitionCache<Action> {
  private readonly roots = new Map<Action, Node>();
  private size = 0;

  /** `codes` stands for a state: the code of each slot's value. */
  find(action: Action, codes: Int32Array): Transition | undefined {
    let node = this.roots.get(action);
    while (node && node.slot >= 0) node = node.next[codes[node.slot] as number];
    return node?.transition;
  }

  /** `slots` are those that the rule used, in order. */
  store(action: Action, slots: readonly number[], codes: Int32Array, transition: Transition): void {
    if (this.size > SIZE_LIMIT) return;
    let node: Node = this.roots.get(action) ?? this.createNode();
    this.roots.set(action, node);
    for (const slot of slots) {
      const code = codes[slot] as number;
      node.slot = slot;
      while (node.next.length <= code) node.next.push(undefined);
      node.next[code] ??= this.createNode();
      node = node.next[code];
    }
    node.transition = transition;
    this.size += transition.chances.length;
  }

  clear(): void {
    this.roots.clear();
    this.size = 0;
  }

  private createNode(): Node {
    this.size += NODE_SIZE;
    return new Node();
  }
}
