import type { Space } from "../model/story-model.js";
import { type BookProblem, warning } from "../problem.js";
import type { RouteStep } from "../route.js";
import type { Survey } from "./survey.js";

/** What the engine warned of in play, each with a way to the turn in which it did. */
export function playWarnings<Event>(
  space: Space<Event>,
  { warnings, subject }: Survey,
  routeTo: (node: number) => RouteStep[],
): BookProblem[] {
  return [...warnings.values()].map(({ page, problem, turn }) => {
    const found = { ...warning(subject, problem.code, page, problem.message), ...problem };
    const node = turn && space.nodeOf(turn.from);
    const route = turn && node !== undefined ? [...routeTo(node), turn.step] : [];
    return { ...found, path: problem.path.length > 0 ? problem.path : subject.pathOf(page), route };
  });
}
