import { ROOT, targetsOf } from "@oddsmith/analysis";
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

/** By node, whether the goal can still be reached, and the most turns that play can last. */
interface Outlook {
  readonly hope: Uint8Array;
  readonly longest: Float32Array;
}

/** An action, by its node and its rank there, after which there is no hope but more turns. */
interface Doom {
  readonly node: number;
  readonly rank: number;
  readonly next: Int32Array;
  readonly max: number;
}

/** The points of no return of a whole graph, those with the longest walk after them first. */
export function pointsOfNoReturn(
  space: Space,
  model: StoryModel,
  routeTo: (node: number) => RouteStep[],
): PointOfNoReturn[] {
  const found = new Map<Deed, Doom & { choice: number; label: string }>();
  forEachDoom(space, outlookOf(space, model), (doom) => {
    const { deed, number, offer } = model.actions(space.stateAt(doom.node))[doom.rank] as Action;
    if (offer && !found.has(deed)) found.set(deed, { ...doom, choice: number, label: offer.label });
  });
  const worst = [...found.values()]
    .sort((a, b) => b.max - a.max || a.node - b.node)
    .slice(0, LISTED);
  return worst.map(({ node, choice, label, next, max }) => ({
    page: space.stateAt(node).page,
    choice,
    label,
    route: routeTo(node),
    turns: { min: fewestTurns(space, next), max: max === Infinity ? null : max },
  }));
}

function forEachDoom(space: Space, { hope, longest }: Outlook, visit: (doom: Doom) => void): void {
  const { firstAction, firstEdge, targets } = space;
  for (let node = ROOT + 1; node < space.size; node++) {
    const first = firstAction[node] as number;
    for (let action = first; hope[node] && action < (firstAction[node + 1] as number); action++) {
      // Nearly every action keeps hope alive, and shows it by its first outcome.
      if (hope[targets[firstEdge[action] as number] as number]) continue;
      const next = targets.subarray(firstEdge[action], firstEdge[action + 1]);
      const max = next.reduce((most, target) => Math.max(most, longest[target] as number), 0);
      if (max > 0 && !next.some((target) => hope[target]))
        visit({ node, rank: action - first, next, max });
    }
  }
}

/** Goes by the edges and not by the chances, so that no rounding can make a slim hope none. */
function outlookOf(space: Space, model: StoryModel): Outlook {
  const { components, first, targets } = space;
  const { isMet } = model.aim();
  const hope = new Uint8Array(space.size);
  const longest = new Float32Array(space.size);
  for (let component = 0; component < components.count; component++) {
    const members = components.members(component);
    let hasHope = false;
    let turns = 0;
    for (const node of members) {
      const end = first[node + 1] as number;
      if (first[node] === end) hasHope = isMet(space.stateAt(node));
      for (let edge = first[node] as number; edge < end; edge++) {
        const target = targets[edge] as number;
        const onward = components.of[target] === component ? Infinity : (longest[target] as number);
        hasHope ||= hope[target] === 1;
        turns = Math.max(turns, onward + 1);
      }
    }
    for (const node of members) {
      hope[node] = Number(hasHope);
      longest[node] = turns;
    }
  }
  return { hope, longest };
}

/** The fewest turns from those of some nodes in which play goes on, to one in which it stops. */
function fewestTurns(space: Space, nodes: Int32Array): number | null {
  const distances = new Map<number, number>();
  for (const node of nodes) if (targetsOf(space, node).length > 0) distances.set(node, 0);
  for (const [node, distance] of distances) {
    const next = targetsOf(space, node);
    if (next.length === 0) return distance;
    for (const target of next) if (!distances.has(target)) distances.set(target, distance + 1);
  }
  return null;
}
