import type { Draft, Figure, Prediction, Question } from "@oddsmith/analysis";
import type { State, StoryModel } from "./model/story-model.js";
import type { SolutionFigures } from "./solution.js";

type Kind = "ending" | "stub" | "other";

/** Random games are told apart by their last page, and by what kind of stop it is. */
export function randomPlayQuestion(model: StoryModel): Question<State> {
  const kindOf = (end: State): Kind => {
    if (model.isEnding(end)) return "ending";
    return model.outcomeOf(end) === "stub" ? "stub" : "other";
  };
  return { outcomeOf: (end) => `${kindOf(end)} ${end.page}` };
}

export function randomPlayOf(
  prediction: Prediction<State>,
  { subject, goal }: StoryModel,
): Draft<Pick<SolutionFigures, "randomPlay" | "stubs">> {
  const outcomes = new Set(prediction.outcomes);
  const byPage = (kind: Kind): Record<string, Figure> => {
    const pages = [...subject.engine.pages.keys()].filter((page) =>
      outcomes.has(`${kind} ${page}`),
    );
    return Object.fromEntries(pages.map((page) => [page, prediction.chanceOf(`${kind} ${page}`)]));
  };
  const unfinished = [...outcomes].filter((outcome) => !outcome.startsWith("ending "));
  const wins = [...new Set(goal)].map((page) => `ending ${page}`);
  return {
    randomPlay: {
      endings: byPage("ending"),
      unfinished: prediction.chanceOf(null, ...unfinished),
      chance: goal.length > 0 ? prediction.chanceOf(...wins) : null,
    },
    stubs: byPage("stub"),
  };
}
