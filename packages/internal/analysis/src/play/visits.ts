import { type Accuracy, exactAccuracy, sampledAccuracy } from "../accuracy.js";
import { exactly, type Graph, samplingReasonOf } from "../graph/graph.js";
import { Sampler } from "../sampler.js";
import { tally } from "../tally.js";
import { firstVisits, type Geography } from "./first-visits.js";

/** The chance that random play comes to each place at least once. One that it never does is left out. */
export function visitChances<State, Action, Event, Place>(
  graph: Graph<State, Action, Event>,
  geography: Geography<State, Event, Place>,
): { accuracy: Accuracy; chances: Map<Place, number> } {
  const { model, settings, states } = graph;
  const solved = exactly(graph, () => firstVisits(graph, geography));
  if (solved) return { accuracy: exactAccuracy(states), chances: solved };

  const { samples } = settings;
  const sampler = new Sampler(model, settings);
  const plays = new Map<Place, number>();
  const seen = new Set<Place>();
  const visit = (state: State): boolean => {
    const event = model.event?.(state);
    if (event !== undefined) for (const place of geography.passedIn(event)) seen.add(place);
    seen.add(geography.placeOf(state));
    return false;
  };
  sampler.repeat(samples, () => {
    seen.clear();
    sampler.play({ visit });
    for (const place of seen) tally(plays, place, 1);
  });
  return {
    accuracy: sampledAccuracy(states, samples, samplingReasonOf(graph)),
    chances: new Map(Array.from(plays, ([place, count]) => [place, count / samples])),
  };
}
