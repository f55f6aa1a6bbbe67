// inkjs computes in JavaScript's numbers. ink's own runtime, which games in Unity use, computes in
// C#'s 32-bit ints and floats. Play follows inkjs, and this file finds where the two part ways.
import type { NativeFunctionCall } from "inkjs/engine/NativeFunctionCall";
import type { InkObject } from "inkjs/engine/Object";
import { BoolValue, FloatValue, IntValue } from "inkjs/engine/Value";

/** A float that has come out whole. inkjs turns it into an int, and ink keeps it a float. */
export class WholeFloat extends IntValue {}

/** The operators on ints that truncate or wrap around in C#. */
const INT_OPERATORS = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right) => (left + right) | 0],
  ["-", (left, right) => (left - right) | 0],
  ["*", Math.imul],
  ["/", (left, right) => (left / right) | 0],
]);

/** Floats that differ by less, relative to their size, differ only in their last digits. */
const FLOAT_TOLERANCE = 1e-4;

/** An operator, with its operands in order. */
export interface Operation {
  readonly operator: NativeFunctionCall;
  readonly operands: readonly number[];
  /** Whether ink's own runtime does it in floats. */
  readonly isFloat: boolean;
}

/** The operation that an operator is about to do on a stack, if it is one on numbers. */
export function operationOn(
  stack: readonly InkObject[],
  operator: NativeFunctionCall,
): Operation | undefined {
  const values = stack.slice(-operator.numberOfParameters);
  if (!values.every(isNumber)) return undefined;
  const isFloat = values.some(
    (value) => value instanceof FloatValue || value instanceof WholeFloat,
  );
  return { operator, operands: values.map(({ value }) => Number(value)), isFloat };
}

export function dividesByZero({ operator: { name }, operands: [, divisor] }: Operation): boolean {
  return (name === "/" || name === "%") && divisor === 0;
}

/** The result that inkjs gave, marked if ink's own runtime would have a float. */
export function withFloatMark({ operator, isFloat }: Operation, result: InkObject): InkObject {
  const givesFloat = operator.name === "POW" || (isFloat && operator.name !== "INT");
  return givesFloat && result instanceof IntValue ? new WholeFloat(result.value ?? 0) : result;
}

/** Says how ink's own runtime disagrees with the result that inkjs gave, if it does. */
export function disagreementOver(operation: Operation, result: InkObject): string | undefined {
  const own = resultInInk(operation);
  if (own === undefined || !isNumber(result)) return undefined;
  const tolerance = operation.isFloat ? FLOAT_TOLERANCE * Math.max(Math.abs(Number(own)), 1) : 0;
  if (Math.abs(Number(own) - Number(result.value)) <= tolerance) return undefined;
  const { operator, operands } = operation;
  const written =
    operands.length === 1
      ? `${operator.name}(${operands[0]})`
      : operands.join(` ${operator.name} `);
  const results = `${written} is ${result.value} in inkjs, and ${own} in ink's own runtime`;
  return `${results}, ${causeOf(operation)}`;
}

function resultInInk({ operator, operands, isFloat }: Operation): number | boolean | undefined {
  const [left = 0, right = 0] = operands;
  if (!isFloat) return INT_OPERATORS.get(operator.name)?.(left, right);
  if (operator.name === "INT") return Math.trunc(Math.fround(left));
  if (operator.name === "/") return left / right;
  const result = operator.Call(operands.map((operand) => new FloatValue(Math.fround(operand))));
  return isNumber(result) ? (result.value ?? undefined) : undefined;
}

function causeOf({ operator: { name }, operands: [left = 0], isFloat }: Operation): string {
  if (name === "/" && isFloat) {
    return "where a float stays one when it is whole. Put FLOAT() or INT() around that operand.";
  }
  if (name === "/" || (name === "INT" && left < 0)) return "which rounds toward 0, and not down.";
  return `whose ${isFloat ? "floats" : "whole numbers"} have only 32 bits.`;
}

function isNumber(value: InkObject | null): value is IntValue | FloatValue | BoolValue {
  return value instanceof IntValue || value instanceof FloatValue || value instanceof BoolValue;
}
