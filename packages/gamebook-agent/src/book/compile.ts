import { describeCondition } from "../rules/conditions.js";
import type { Choice, Guard, Move, Page, Result, Roll } from "./book.js";
import { LUCK } from "./default-rules.js";
import type {
  ChoiceDefinition,
  Effect,
  PageDefinition,
  PathDefinition,
  ResultDefinition,
} from "./definition.js";

/** For each level from 1 to 5, the listed levels that may stand for it, the nearest first. */
const STAND_INS = [
  ["1", "2"],
  ["2", "1"],
  ["3", "4", "5"],
  ["4", "3", "5"],
  ["5", "4", "3"],
] as const;

/** Turns a valid page into the form that the rules read, with every shorthand spelled out. */
export function compilePage(id: string, page: PageDefinition): Page {
  const paragraphs = typeof page.text === "string" ? [page.text] : page.text;
  return {
    id,
    paragraphs: paragraphs.map((text) => (typeof text === "string" ? { text } : text)),
    effects: page.effects ?? [],
    choices: (page.choices ?? []).map(compileChoice),
  };
}

function compileChoice(choice: ChoiceDefinition): Choice {
  const paths = Object.entries(choice.paths ?? {});
  const moves = new Map(paths.map(([name, path]) => [name, compileMove(path, choice)]));
  const [first] = moves.values();
  const otherwise = choice.paths ? moves.get("default") : compileMove(choice, {});
  moves.delete("default");
  return {
    once: choice.once ? choice.id : undefined,
    showIf: choice.show_if,
    label: choice.text ?? first?.label ?? "Continue",
    byOccupation: choice.paths && moves,
    otherwise,
    guard: choice.paths && compileGuard(choice),
  };
}

function compileMove(path: PathDefinition, parent: PathDefinition): Move {
  const roll = compileRoll(path);
  return {
    label: path.text ?? parent.text ?? (roll ? `Roll ${roll.skill}` : "Continue"),
    guard: compileGuard(path),
    effects: effectsOf(parent, path),
    roll,
    goto: path.goto?.toString(),
  };
}

/** Any occupation comes first, whether the choice or its path sets it. */
function effectsOf(parent: PathDefinition, path: PathDefinition): readonly Effect[] {
  const value = path["set-occupation"] ?? parent["set-occupation"];
  const effects = [...(parent.effects ?? []), ...(path.effects ?? [])];
  return value === undefined ? effects : [{ action: "set-occupation", value }, ...effects];
}

function compileGuard({ requires, refusal_text }: PathDefinition): Guard | undefined {
  if (requires === undefined) return undefined;
  const message = refusal_text ?? `It needs ${describeCondition(requires)}.`;
  return { condition: requires, refusal: { code: "requirement_not_met", message } };
}

function compileRoll(path: PathDefinition): Roll | undefined {
  const { results = {}, outcomes, opponent_skill: opponent } = path;
  const skill = path.luck_roll ? LUCK : (path.roll ?? path.opposed_roll);
  if (skill === undefined) return undefined;
  const byGrade = outcomes
    ? [outcomes.lose, outcomes.draw ?? outcomes.lose, outcomes.win]
    : STAND_INS.map((levels) => levels.map((level) => results[level]).find(isListed));
  return {
    skill,
    hard: path.difficulty === "hard",
    extraDice: Number(path.bonus_dice ?? 0) - Number(path.penalty_dice ?? 0),
    opponent: typeof opponent === "object" ? opponent.full : opponent,
    results: byGrade.map(compileResult),
  };
}

function isListed(result: ResultDefinition | undefined): boolean {
  return result !== undefined;
}

function compileResult(result: ResultDefinition = {}): Result {
  if (typeof result !== "object") return { text: undefined, effects: [], goto: String(result) };
  return { text: result.text, effects: result.effects ?? [], goto: result.goto?.toString() };
}
