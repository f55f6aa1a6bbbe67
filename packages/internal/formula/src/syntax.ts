import type { Dice } from "./dice.js";

/** A node of jsep's tree, as `parse` leaves it. `at` is its first character, from 0. */
export type Node = { readonly at?: number } & (
  | { readonly type: "Literal"; readonly value: number | boolean | string }
  | { readonly type: "Dice"; readonly dice: Dice }
  | { readonly type: "Identifier"; readonly name: string }
  | Member
  | { readonly type: "UnaryExpression"; readonly operator: string; readonly argument: Node }
  | Binary
  | Conditional
  | Call
);

export interface Member {
  readonly type: "MemberExpression";
  readonly object: Node;
  readonly property: Node;
  /** Whether it was written with square brackets. */
  readonly computed: boolean;
}

export interface Binary {
  readonly type: "BinaryExpression";
  readonly operator: string;
  readonly left: Node;
  readonly right: Node;
}

export interface Conditional {
  readonly type: "ConditionalExpression";
  readonly test: Node;
  readonly consequent: Node;
  readonly alternate: Node;
}

export interface Call {
  readonly type: "CallExpression";
  readonly callee: Node;
  readonly arguments: readonly Node[];
}

/** Where a node begins. Only the nodes that begin with a token of their own record it. */
export function startOf(node: Node): number {
  if (node.at !== undefined) return node.at;
  if (node.type === "BinaryExpression") return startOf(node.left);
  if (node.type === "ConditionalExpression") return startOf(node.test);
  return node.type === "MemberExpression" ? startOf(node.object) : 0;
}
