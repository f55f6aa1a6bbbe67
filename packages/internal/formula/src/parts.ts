import { Compiler } from "./compile.js";
import type { Roller } from "./dice.js";
import { FormulaFault } from "./fault.js";
import { parse } from "./parse.js";
import type { Node } from "./syntax.js";

/** What a part of a formula gives for a value of its one name. NaN where it fails. */
type Part = (value: number) => number;

/**
 * The largest parts of a valid formula that read `name` and nothing else, and do not roll. The
 * formula cannot tell apart two values of the name for which every part gives the same.
 */
export function partsReading(text: string, name: string): Part[] {
  const names = new Map([[name, (value: number): number => value]]);
  const partsOf = (node: Node): Part[] => {
    const compiler = new Compiler(names, { text, path: [] });
    try {
      const evaluate = compiler.number(node);
      const part: Part = (value) => evaluate(value, undefined as unknown as Roller);
      if (compiler.firstRoll === undefined) return compiler.reads.size > 0 ? [orNaN(part)] : [];
    } catch (error) {
      // It reads another name, or gives text.
      if (!(error instanceof FormulaFault)) throw error;
    }
    return childrenOf(node).flatMap(partsOf);
  };
  return partsOf(parse(text));
}

/** A part may divide by 0 at a value for which the whole formula never reaches it. */
function orNaN(part: Part): Part {
  return (value) => {
    try {
      return part(value);
    } catch {
      return Number.NaN;
    }
  };
}

function childrenOf(node: Node): readonly Node[] {
  switch (node.type) {
    case "UnaryExpression":
      return [node.argument];
    case "BinaryExpression":
      return [node.left, node.right];
    case "ConditionalExpression":
      return [node.test, node.consequent, node.alternate];
    case "CallExpression":
      return node.arguments;
    default:
      return [];
  }
}
