import { FormulaFault } from "./fault.js";

/** One dice term, such as `4d6kh3`. */
export interface Dice {
  /** As it was written. */
  readonly text: string;
  readonly count: number;
  readonly sides: number;
  /** How many of the dice are added up. */
  readonly kept: number;
  readonly keeps: "highest" | "lowest";
}

/** What a formula needs of a `Chance`. */
export interface Roller {
  flip(chance: number): boolean;
  roll(dice: Dice): number;
}

/** The count, the sides, `h` or `l`, and the number to keep. */
export const DICE_PATTERN: RegExp = /(\d*)d(\d+)(?:k([hl])(\d*))?(?![\p{L}\d_$.])/iuy;

// Within these limits, the distribution of any term takes well under a second to work out.
const COUNT_LIMIT = 100;
const FACE_LIMIT = 10_000;
const KEEPING_FACE_LIMIT = 1000;

/** Reads a match of `DICE_PATTERN` that begins at `at`. */
export function diceOf(match: readonly (string | undefined)[], at: number): Dice {
  const [text = "", countText, sidesText, end, keptText] = match;
  const count = Number(countText || 1);
  const sides = Number(sidesText);
  const kept = end ? Number(keptText || 1) : count;
  if (count < 1 || sides < 1) throw new FormulaFault(at, "Dice need a count and sides from 1.");
  if (kept < 1 || kept > count) throw new FormulaFault(at, `Keep from 1 to ${count} of the dice.`);

  const excess = excessOf({ count, sides, kept });
  if (excess) throw new FormulaFault(at, excess, "limit_exceeded");
  return { text, count, sides, kept, keeps: end?.toLowerCase() === "l" ? "lowest" : "highest" };
}

/** The message for a term that is past the limits, if it is. */
export function excessOf({ count, sides, kept }: Omit<Dice, "text" | "keeps">): string | undefined {
  const faceLimit = kept < count ? KEEPING_FACE_LIMIT : FACE_LIMIT;
  if (count <= COUNT_LIMIT && count * sides <= faceLimit) return undefined;
  const faces = faceLimit.toLocaleString("en");
  return `Such a term may have ${COUNT_LIMIT} dice, with ${faces} faces in all.`;
}
