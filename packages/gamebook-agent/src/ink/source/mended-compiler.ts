// inkjs's compiler gets two floats wrong that ink's own accepts. It has no option for this, and makes
// the parsers of included files itself, so its classes are changed for the length of one compilation.
import type { Problem } from "@oddsmith/validation";
import { type Compiler, InkParser } from "inkjs/compiler/Compiler";
import { FloatValue } from "inkjs/engine/Value";

/** What the compiler threw, and where it was reading if it had not finished. */
export interface Crash extends Pick<Problem, "file" | "line"> {
  readonly error: Error;
}

export function runCompiler(compiler: Compiler): Crash | undefined {
  const { PreProcessInputString } = InkParser.prototype;
  const { Copy } = FloatValue.prototype;
  const parsers: InkParser[] = [];
  // Each parser's constructor calls this.
  InkParser.prototype.PreProcessInputString = function (text) {
    parsers.unshift(this);
    acceptTrailingDot(this);
    return PreProcessInputString.call(this, text);
  };
  // Each use of a constant is a copy, which would make an int of `CONST half = 2.0`.
  FloatValue.prototype.Copy = function () {
    return new FloatValue(this.value ?? 0);
  };
  try {
    compiler.Compile();
    return undefined;
  } catch (error) {
    const reading = parsers.find((parser) => !parser.endOfInput);
    const file: string | null = reading ? Reflect.get(reading, "_filename") : null;
    return {
      error: error as Error,
      ...(file && { file }),
      ...(reading && { line: reading.lineIndex + 1 }),
    };
  } finally {
    InkParser.prototype.PreProcessInputString = PreProcessInputString;
    FloatValue.prototype.Copy = Copy;
  }
}

/** inkjs reads `40.` as not a number, and then throws. */
function acceptTrailingDot(parser: InkParser): void {
  const { ParseFloat } = parser;
  const parseMended = (): number | null => {
    const start = parser.index;
    const value = ParseFloat();
    if (!Number.isNaN(value)) return value;
    return Number(parser.inputString.slice(start, parser.index).replace(/\s/g, ""));
  };
  Object.assign(parser, { ParseFloat: parseMended });
}
