import type { Chance } from "@oddsmith/chance";
import type { Result, Roll } from "../book/book.js";
import type { RollDetail, RollEvent } from "../engine/events.js";
import { type ExtraDie, gradeOdds, gradeOf, levelOf, rollD100 } from "./dice.js";
import { half, rollValue } from "./sheet.js";
import type { Turn } from "./turn.js";

/** Level 3 and a win both have this grade. */
export const LOWEST_SUCCESS = 2;

const VERDICTS = ["lose", "draw", "win"] as const;
const EXTRA_DIE_NAMES = ["penalty", null, "bonus"] as const;

/** Makes a roll, and returns the result that it leads to. */
export function makeRoll(turn: Turn, roll: Roll): Result {
  const full = rollValue(turn.sheet, roll.skill);
  const value = roll.hard ? half(full) : full;
  const extraDie = Math.sign(roll.extraDice + spendModifiers(turn, roll.skill));
  const grade = turn.events
    ? rollFaces(turn, roll, value, extraDie)
    : turn.chance.pick(gradeOdds(value, extraDie, roll.opponent));
  turn.grade = grade;
  return roll.results[grade] as Result;
}

export function outcomeOfGrade(roll: Roll, grade: number): RollEvent["outcome"] {
  if (roll.opponent !== undefined) return VERDICTS[grade] ?? "lose";
  return grade >= LOWEST_SUCCESS ? "success" : "failure";
}

/** Takes a use from each modifier of a skill, and returns their bonus dice less penalty dice. */
function spendModifiers(turn: Turn, skill: string): number {
  const { sheet } = turn;
  if (!sheet.modifiers.some((modifier) => modifier.skill === skill)) return 0;
  let extraDice = 0;
  const modifiers = sheet.modifiers.flatMap((modifier) => {
    if (modifier.skill !== skill) return modifier;
    extraDice += modifier.type === "bonus_dice" ? 1 : -1;
    return modifier.duration > 1 ? { ...modifier, duration: modifier.duration - 1 } : [];
  });
  turn.sheet = { ...sheet, modifiers };
  return extraDice;
}

function rollSide(chance: Chance, value: number, extraDie: ExtraDie): RollDetail {
  const { tens, units, total } = rollD100(chance, extraDie);
  return { value, tens, units, total, level: levelOf(total, value) };
}

function rollFaces(turn: Turn, roll: Roll, value: number, extraDie: ExtraDie): number {
  const { tens, units, total, level } = rollSide(turn.chance, value, extraDie);
  const opponent = roll.opponent === undefined ? null : rollSide(turn.chance, roll.opponent, 0);
  const grade = gradeOf(level, opponent?.level);
  turn.events?.push({
    kind: "roll",
    skill: roll.skill,
    hard: roll.hard,
    extraDie: EXTRA_DIE_NAMES[extraDie + 1] ?? null,
    value,
    tens,
    units,
    total,
    level,
    opponent,
    outcome: outcomeOfGrade(roll, grade),
  });
  return grade;
}
