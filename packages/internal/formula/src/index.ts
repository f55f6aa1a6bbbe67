export type { Dice, Roller } from "./dice.js";
export { compileCondition, compileFormula, type Formula, type FormulaSource } from "./formula.js";
export { parse as parseFormula } from "./parse.js";
export { type Comparisons, comparisonsOf, highestComparison, partsReading } from "./parts.js";
export type { Name, Names } from "./term.js";
export { difference, round, snap } from "./tolerance.js";
