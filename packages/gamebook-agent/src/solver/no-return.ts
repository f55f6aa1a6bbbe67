import { forEachLosingAction, type LosingAction } from "@oddsmith/analysis";
import type { Action, Space, StoryModel } from "./model/story-model.js";
import type { Deed } from "./model/subject.js";
import type { RouteStep } from "./route.js";

/** A choice after which the goal is lost for certain, though play goes on. */
export interface PointOfNoReturn {
  readonly page: string;
  /** Its number at the end of the route. */
  readonly choice: number;
  readonly label: string;
  /** A shortest way to where it loses the goal. With another sheet, it may be harmless. */
  readonly route: readonly RouteStep[];
  /** The turns that the reader walks on from there. Null is without end. */
  readonly turns: { readonly min: number | null; readonly max: number | null };
}

/** Each has a route, which in a long book takes a while to find. */
const LISTED = 50;

/** The points of no return of a whole graph, those with the longest walk after them first. */
export function pointsOfNoReturn(
  space: Space,
  model: StoryModel,
  routeTo: (node: number) => RouteStep[],
): PointOfNoReturn[] {
  const found = new Map<Deed, LosingAction & { choice: number; label: string }>();
  forEachLosingAction(space, model.aim().isMet, (losing) => {
    const { deed, number, offer } = model.actions(space.stateAt(losing.node))[
      losing.rank
    ] as Action;
    if (offer && !found.has(deed))
      found.set(deed, { ...losing, choice: number, label: offer.label });
  });
  const worst = [...found.values()]
    .sort((a, b) => b.mostSteps - a.mostSteps || a.node - b.node)
    .slice(0, LISTED);
  return worst.map(({ node, choice, label, mostSteps, fewestSteps }) => ({
    page: space.stateAt(node).page,
    choice,
    label,
    route: routeTo(node),
    turns: { min: fewestSteps(), max: mostSteps === Infinity ? null : mostSteps },
  }));
}
