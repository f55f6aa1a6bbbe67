// The words of tags and choices, as far as they can be told without playing.
import type { ChoicePoint } from "inkjs/engine/ChoicePoint";
import { Container } from "inkjs/engine/Container";
import type { InkObject } from "inkjs/engine/Object";
import { Tag } from "inkjs/engine/Tag";
import { StringValue } from "inkjs/engine/Value";
import { Command, commandOf, namedOnly } from "./code.js";
import { choiceStartOf } from "./flow.js";

/** Stands for what is known only in play. */
const VARIES = "…";

/** The parts of the tag that ends at this object, if one does. Before ink 1.1 a tag was one object. */
export function tagEndingAt(object: InkObject): InkObject[] | undefined {
  if (object instanceof Tag) return [new StringValue(object.text)];
  if (commandOf(object) !== Command.EndTag) return undefined;
  return blockBefore(object, 0, Command.BeginTag, Command.EndTag);
}

/** Every piece of text in an object, in all its branches. */
export function textsIn(object: InkObject): string[] {
  if (object instanceof StringValue) return [object.toString()];
  if (!(object instanceof Container)) return [];
  return [...object.content, ...namedOnly(object)].flatMap(textsIn);
}

/** A choice's text is the first string or two of the expression before it. Its condition follows. */
export function labelOf(choice: ChoicePoint): string {
  let strings = Number(choice.hasStartContent) + Number(choice.hasChoiceOnlyContent);
  const parts: InkObject[] = [];
  let depth = 0;
  for (const object of blockBefore(choice, 1, Command.EvalStart, Command.EvalEnd)) {
    if (strings === 0) break;
    const command = commandOf(object);
    if (command === Command.EndString && --depth === 0) strings -= 1;
    if (depth === 1) parts.push(...(choiceStartOf(object)?.content ?? [object]));
    if (command === Command.BeginString) depth += 1;
  }
  return wordsOf(parts).replace(/\s+/g, " ").trim();
}

/** The text that some objects in a row write, without tags. */
export function wordsOf(objects: readonly InkObject[]): string {
  let words = "";
  let depth = 0;
  for (const object of objects) {
    const command = commandOf(object);
    if (command === Command.EvalStart || command === Command.BeginTag) depth += 1;
    if (command === Command.EvalEnd || command === Command.EndTag) depth -= 1;
    if (depth === 0 && object instanceof StringValue) words += object.toString();
    const varies = object instanceof Container || command === Command.EvalOutput;
    if (varies && !words.endsWith(VARIES)) words += VARIES;
  }
  return words;
}

/** What lies between the command that closes a block, `offset` before an object, and its opener. */
function blockBefore(object: InkObject, offset: number, open: number, close: number): InkObject[] {
  const { content } = object.parent as Container;
  const end = content.indexOf(object) - offset;
  let depth = 0;
  for (let index = end; index >= 0; index--) {
    const command = commandOf(content[index]);
    depth += Number(command === close) - Number(command === open);
    if (depth === 0) return content.slice(index + 1, end);
  }
  return [];
}
