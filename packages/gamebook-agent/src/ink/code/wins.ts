import { ChoicePoint } from "inkjs/engine/ChoicePoint";
import { StringValue } from "inkjs/engine/Value";
import type { Code, Instruction } from "./code.js";
import { type Flow, isFunctionCall } from "./flow.js";
import { tagEndingAt, textsIn } from "./words.js";

export function isWin(tag: string | undefined): boolean {
  return tag?.trim().toLowerCase() === "win";
}

/** The last instruction of each tag that can read `win`, and whether it always does. */
export function winTagsOf({ instructions }: Code): Map<Instruction, boolean> {
  const tags = new Map<Instruction, boolean>();
  for (const instruction of instructions) {
    const parts = tagEndingAt(instruction.object) ?? [];
    const isPlain = parts.length === 1 && parts[0] instanceof StringValue;
    if (parts.flatMap(textsIn).some(isWin)) tags.set(instruction, isPlain);
  }
  return tags;
}

/** Whether all play that comes into a page goes on to a tag, with no choice on the way. */
export function isSureToReach(
  tag: Instruction,
  { entries, isInside }: { entries: Iterable<Instruction>; isInside(at: Instruction): boolean },
  flow: Flow,
): boolean {
  const reached = new Set(entries);
  for (const instruction of reached) {
    if (instruction === tag) continue;
    const { object } = instruction;
    const successors = isFunctionCall(object)
      ? flow.after(instruction)
      : flow.successors(instruction);
    if (object instanceof ChoicePoint || !isInside(instruction)) return false;
    if (successors.length === 0) return false;
    for (const successor of successors) reached.add(successor);
  }
  return reached.has(tag);
}
