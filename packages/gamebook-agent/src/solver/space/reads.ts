// What each rule reads of the sheet. Naming too much only costs states; naming too little makes
// the solver wrong, which the tests against a whole-sheet solver would show.
import type { Choice, Move } from "../../book/book.js";
import { FULL_HEALTH, LUCK } from "../../book/default-rules.js";
import type { Condition, Effect } from "../../book/definition.js";
import { RESOURCE_FIELDS } from "../../rules/conditions.js";
import { effectsOf, movesOf } from "./links.js";

/** The fields of the sheet that hold one value. */
type Scalar =
  "occupation" | "luck" | "startingLuck" | "magicPoints" | "startingMagicPoints" | "damage";

/** The kinds of named thing on the sheet. A rating is a skill or a characteristic. */
export type Group = "rating" | "modifier" | "flag" | "item" | "spell" | "counter" | "taken";

/** One thing on the sheet that a rule can read. */
export type Variable = Scalar | `${Group}:${string}`;

export function choiceReads(choice: Choice): Variable[] {
  const reads = [choice.showIf, choice.guard?.condition].flatMap(conditionReads);
  if (choice.once !== undefined) reads.push(`taken:${choice.once}`);
  if (choice.byOccupation) reads.push("occupation");
  return reads.concat(movesOf(choice).flatMap(moveReads));
}

function moveReads(move: Move): Variable[] {
  const reads = conditionReads(move.guard?.condition).concat(effectsOf(move).flatMap(effectReads));
  // Only a choice's own costs can have it refused.
  for (const { action } of move.effects) {
    if (action === "spend_luck") reads.push("luck");
    if (action === "spend_magic") reads.push("magicPoints");
  }
  if (move.roll) reads.push(ratingVariable(move.roll.skill), `modifier:${move.roll.skill}`);
  return reads;
}

/** An effect that only changes a value by its old one does not read it: nothing else follows. */
export function effectReads(effect: Effect): Variable[] {
  const reads = conditionReads(effect.condition);
  if (effect.action === "take_damage") reads.push("damage");
  if (effect.action === "restore_luck") reads.push("startingLuck");
  if (effect.action === "restore_magic") reads.push("startingMagicPoints");
  if (effect.action === "set-occupation") reads.push("occupation");
  return reads;
}

function conditionReads(condition: Condition | undefined): Variable[] {
  if (condition === undefined) return [];
  if (condition === FULL_HEALTH) return ["damage"];
  if (typeof condition === "string") return [`flag:${condition}`];
  const parts = condition.all ?? condition.any ?? (condition.not && [condition.not]);
  if (parts) return parts.flatMap(conditionReads);
  for (const group of ["flag", "item", "spell", "counter"] as const) {
    if (condition[group]) return [`${group}:${condition[group]}`];
  }
  if (condition.occupation) return ["occupation"];
  if (condition.resource) return [RESOURCE_FIELDS[condition.resource]];
  return [ratingVariable(condition.skill ?? condition.characteristic ?? "")];
}

function ratingVariable(name: string): Variable {
  return name === LUCK ? "luck" : `rating:${name}`;
}
