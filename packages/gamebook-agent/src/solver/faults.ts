import type { Space, StoryModel } from "./model/story-model.js";
import { type BookProblem, warning } from "./problem.js";
import type { RouteStep } from "./route.js";

/** The errors that play can run into, each once, with a shortest way to it. */
export function faultsOf<Event>(
  space: Space<Event>,
  { halts, subject }: StoryModel,
  routeTo: (node: number) => RouteStep[],
): BookProblem[] {
  return [...halts.values()].flatMap((halt): BookProblem[] => {
    const { page, fault } = halt;
    if (!fault) return [];
    const path = fault.path.length > 0 ? fault.path : undefined;
    // One that only a sampled game met has no node.
    const node = space.nodeOf({ page, sheet: undefined, halt });
    const found = warning(subject, fault.code, page, fault.message, path);
    const line = fault.line && { line: fault.line, ...(fault.file && { file: fault.file }) };
    return [
      { ...found, ...line, severity: "error", ...(node !== undefined && { route: routeTo(node) }) },
    ];
  });
}
