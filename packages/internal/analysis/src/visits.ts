import type { Accuracy } from "./accuracy.js";
import { Sampler } from "./estimate/sampler.js";
import type { Graph } from "./explore/graph.js";
import type { Model } from "./model.js";
import { type Attempt, accuracyOf, UNSOLVED } from "./prediction.js";
import type { Settings } from "./settings.js";
import { exactly } from "./solve/findings.js";
import { firstVisits, type Geography } from "./solve/first-visits.js";
import { tally } from "./tables/column.js";

/** The chance that random play comes to each place at least once, for those that it comes to. */
export function visitChances<State, Action, Event, Place>(
  graph: Graph<State, Action, Event>,
  geography: Geography<State, Event, Place>,
): { accuracy: Accuracy; chances: Map<Place, number> } {
  const solved = exactly(graph, () => firstVisits(graph, geography));
  if (solved) return { accuracy: accuracyOf(graph), chances: solved };
  return sampledVisits(graph.model, graph.settings, geography, graph);
}

/** The same from sampled games. */
export function sampledVisits<State, Action, Event, Place>(
  model: Model<State, Action, Event>,
  settings: Settings,
  geography: Geography<State, Event, Place>,
  attempt: Attempt = UNSOLVED,
): { accuracy: Accuracy; chances: Map<Place, number> } {
  const { meter, samples, samplingWork } = settings;
  const sampler = new Sampler(model, settings);
  const visits = new Map<Place, number>();
  const seen = new Set<Place>();
  const visit = (state: State): void => {
    const event = model.event?.(state);
    if (event !== undefined) for (const place of geography.passedIn(event)) seen.add(place);
    seen.add(geography.placeOf(state));
  };
  let games = 0;
  let cutOff = 0;
  meter.begin("sampling", samples);
  for (const end = meter.work + samplingWork; games < samples && meter.work < end; games++) {
    meter.done = games;
    seen.clear();
    cutOff += Number(sampler.play({ visit }).isCutOff);
    for (const place of seen) tally(visits, place, 1);
  }
  return {
    accuracy: accuracyOf(attempt, games, cutOff / games),
    chances: new Map(Array.from(visits, ([place, count]) => [place, count / games])),
  };
}
