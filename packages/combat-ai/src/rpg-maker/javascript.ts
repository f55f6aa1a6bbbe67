// Translates a damage formula from JavaScript. It is parsed, and never run.
import { type AnyNode, type CallExpression, type MemberExpression, parse } from "acorn";
import type { FormulaText } from "../format/move.js";

/** Thrown for a part of a script that no formula can say. Its message is that part. */
export class Untranslatable extends Error {}

/** Gives the formula for a name or a call, such as `a.atk`, or `v` with its index. */
export type Vocabulary = (name: string, id: number | undefined) => FormulaText | undefined;

/** A formula, and how tightly its outermost operator binds. */
interface Term {
  readonly text: string;
  readonly rank: number;
}

/** The script's own variables. One whose value is a roll is removed once it has been read. */
type Locals = Map<string, Term>;

const RANK = { choice: 0, or: 1, and: 2, comparison: 3, sum: 4, product: 5, power: 6, value: 7 };

const OPERATORS = new Map<string, readonly [text: string, rank: number]>([
  ...["<", "<=", ">", ">=", "==", "!="].map((sign) => [sign, [sign, RANK.comparison]] as const),
  ...["+", "-"].map((sign) => [sign, [sign, RANK.sum]] as const),
  ...["*", "/", "%"].map((sign) => [sign, [sign, RANK.product]] as const),
  ["===", ["==", RANK.comparison]],
  ["!==", ["!=", RANK.comparison]],
  ["**", ["**", RANK.power]],
]);

const ZERO = value(0);

/** The engine's methods that change a battler or the game, and return nothing. */
const COMMAND = /\.(add|remove|erase|gain|lose|set|clear|reserve|force|start|die)\w*$/;

/** What our formulas can hold. Each `if` may double the work, so that is bounded too. */
const LENGTH_LIMIT = 900;
const STEP_LIMIT = 1000;

function value(text: FormulaText): Term {
  return { text: `${text}`, rank: typeof text === "number" && text < 0 ? RANK.sum : RANK.value };
}

function bracketed({ text, rank }: Term, least: number): string {
  return rank < least ? `(${text})` : text;
}

function binary(left: Term, sign: string, right: Term): Term | undefined {
  const [text, rank] = OPERATORS.get(sign) ?? [];
  if (rank === undefined) return undefined;
  const chains = rank === RANK.sum || rank === RANK.product;
  return {
    text: `${bracketed(left, chains ? rank : rank + 1)} ${text} ${bracketed(right, rank + 1)}`,
    rank,
  };
}

function choice(test: Term, then: Term, otherwise: Term): Term {
  if (test.text === "0") return otherwise;
  if (test.text === "1" || then.text === otherwise.text) return then;
  const text = `${bracketed(test, RANK.or)} ? ${bracketed(then, RANK.or)} : ${otherwise.text}`;
  return { text, rank: RANK.choice };
}

function rolls({ text }: Term): boolean {
  return text.includes("between(");
}

function functionCall(name: string, parts: readonly Term[]): Term {
  return value(`${name}(${parts.map(({ text }) => text).join(", ")})`);
}

function mathCall(name: string, parts: Term[]): Term | undefined {
  const [first = ZERO, second = ZERO] = parts;
  if (["floor", "ceil", "round", "abs"].includes(name) && parts.length === 1)
    return functionCall(name, parts);
  if (name === "min" || name === "max")
    return parts.length === 1 ? first : functionCall(name, parts);
  if (name === "pow") return binary(first, "**", second);
  if (name === "sqrt") return binary(first, "**", value(0.5));
  if (name === "random") return value("((between(0, 999) + 0.5) / 1000)");
  if (name !== "randomInt") return undefined;
  return value(`between(0, max(${bracketed(first, RANK.sum)} - 1, 0))`);
}

class Translator {
  /** The parts that only change the game, and so were passed over. */
  readonly sideEffects = new Set<string>();
  private readonly script: string;
  private readonly vocabulary: Vocabulary;
  private steps = 0;

  constructor(script: string, vocabulary: Vocabulary) {
    this.script = script;
    this.vocabulary = vocabulary;
  }

  /** A script's value is that of the last expression that it runs. */
  run(statements: readonly AnyNode[], locals: Locals, last: Term): Term {
    const [next, ...rest] = statements;
    if (!next) return last;
    if (++this.steps > STEP_LIMIT) throw new Untranslatable("so many statements");
    switch (next.type) {
      case "EmptyStatement":
        return this.run(rest, locals, last);
      case "BlockStatement":
        return this.run([...next.body, ...rest], locals, last);
      case "ExpressionStatement":
        return this.run([next.expression, ...rest], locals, last);
      case "SequenceExpression":
        return this.run([...next.expressions, ...rest], locals, last);
      case "VariableDeclaration":
        for (const { id, init } of next.declarations)
          locals.set(this.textOf(id), init ? this.term(init, locals) : ZERO);
        return this.run(rest, locals, last);
      case "IfStatement": {
        const test = this.term(next.test, locals);
        const branch = (start?: AnyNode | null): Term =>
          this.run(start ? [start, ...rest] : rest, new Map(locals), ZERO);
        return this.bounded(choice(test, branch(next.consequent), branch(next.alternate)));
      }
      default:
        return this.run(rest, locals, this.statement(next, locals, rest.length === 0));
    }
  }

  private statement(node: AnyNode, locals: Locals, isLast: boolean): Term {
    try {
      return this.term(node, locals);
    } catch (error) {
      const isCall = node.type === "CallExpression";
      const isAssignment =
        node.type === "AssignmentExpression" && node.left.type === "MemberExpression";
      const isCommand = isCall && COMMAND.test(this.textOf(node.callee));
      if (!(error instanceof Untranslatable) || !(isLast ? isCommand : isCall || isAssignment))
        throw error;
      this.sideEffects.add(this.textOf(node));
      return ZERO;
    }
  }

  private term(node: AnyNode, locals: Locals): Term {
    const term = this.translated(node, locals);
    if (!term) throw new Untranslatable(this.textOf(node));
    return this.bounded(term);
  }

  private bounded(term: Term): Term {
    if (term.text.length > LENGTH_LIMIT) throw new Untranslatable("so many characters");
    return term;
  }

  private translated(node: AnyNode, locals: Locals): Term | undefined {
    const part = (child: AnyNode): Term => this.term(child, locals);
    switch (node.type) {
      case "Literal":
        return ["number", "boolean"].includes(typeof node.value)
          ? value(Number(node.value))
          : undefined;
      case "Identifier": {
        const local = locals.get(node.name);
        if (local && rolls(local)) locals.delete(node.name);
        return local;
      }
      case "UnaryExpression": {
        const text = node.operator + bracketed(part(node.argument), RANK.value);
        return "+-!".includes(node.operator)
          ? { text, rank: node.operator === "!" ? RANK.comparison : RANK.sum }
          : undefined;
      }
      case "BinaryExpression":
        return binary(part(node.left), node.operator, part(node.right));
      case "LogicalExpression":
        return this.logical(part(node.left), node.operator, part(node.right));
      case "ConditionalExpression":
        return choice(
          part(node.test),
          this.term(node.consequent, new Map(locals)),
          this.term(node.alternate, new Map(locals)),
        );
      case "AssignmentExpression": {
        const { left, operator, right } = node;
        const result =
          operator === "=" ? part(right) : binary(part(left), operator.slice(0, -1), part(right));
        if (left.type !== "Identifier") this.sideEffects.add(this.textOf(node));
        else if (result) locals.set(left.name, result);
        return result;
      }
      case "MemberExpression":
        return this.member(node);
      case "CallExpression":
        return this.call(node, locals);
      default:
        return undefined;
    }
  }

  /** JavaScript gives one of the two values, which is only true or false if they both are. */
  private logical(left: Term, sign: string, right: Term): Term | undefined {
    if (sign === "??") return undefined;
    const isTruth = ({ rank }: Term): boolean => rank >= RANK.or && rank <= RANK.comparison;
    if (!isTruth(left) || !isTruth(right)) {
      if (sign === "&&") return choice(left, right, ZERO);
      return rolls(left) ? undefined : choice(left, isTruth(left) ? value(1) : left, right);
    }
    const [word, rank] = sign === "&&" ? ["and", RANK.and] : ["or", RANK.or];
    return { text: `${bracketed(left, rank)} ${word} ${bracketed(right, rank)}`, rank };
  }

  private member(node: MemberExpression): Term | undefined {
    if (this.textOf(node) === "Math.PI") return value(Math.PI);
    return node.computed ? this.word(node.object, node.property) : this.word(node);
  }

  private call({ callee, arguments: given }: CallExpression, locals: Locals): Term | undefined {
    if (callee.type !== "MemberExpression") return undefined;
    const method = this.textOf(callee.property);
    const terms = (nodes: readonly AnyNode[]): Term[] =>
      nodes.map((node) => this.term(node, locals));
    if (this.textOf(callee.object) === "Math") return mathCall(method, terms(given));
    if (method !== "clamp" || given.length !== 2) return this.word(callee, given[0]);
    return functionCall("clamp", terms([callee.object, ...given]));
  }

  private word(name: AnyNode, id?: AnyNode): Term | undefined {
    if (id && id.type !== "Literal") return undefined;
    const text = this.vocabulary(this.textOf(name).replace(/\s/g, ""), id && Number(id.value));
    return text === undefined ? undefined : value(text);
  }

  private textOf({ start, end }: AnyNode): string {
    return this.script.slice(start, end);
  }
}

/** Throws a `SyntaxError` or an `Untranslatable`. */
export function translateScript(
  script: string,
  vocabulary: Vocabulary,
): { formula: string; sideEffects: string[] } {
  // This also bounds how deep the parser and the translator go.
  if (script.length > 2 * LENGTH_LIMIT) throw new Untranslatable("so many characters");
  const translator = new Translator(script, vocabulary);
  const { text } = translator.run(parse(script, { ecmaVersion: "latest" }).body, new Map(), ZERO);
  return { formula: text, sideEffects: [...translator.sideEffects] };
}
