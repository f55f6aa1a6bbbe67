import { chainOf, exactly, randomBehavior, visitsOf, visitsOn } from "../solver/exact.js";
import { forEachEdge } from "../solver/markov/chain.js";
import type { Accuracy, Settings } from "../solver/options.js";
import { errorBoundOf, Sampler } from "../solver/sampler.js";
import type { Space } from "../solver/space/explore.js";

type Chances = Map<string, number>;

/** Each page on a loop takes a pass over every edge. Past this many steps, sampling takes over. */
const WORK_LIMIT = 50_000_000;

/** The chance that random play comes to each page at least once. */
export function visitChances(space: Space, settings: Settings): Accuracy & { chances: Chances } {
  const states = space.explored;
  const exact = exactly(space, () => exactChances(space, settings));
  if (exact) return { method: "exact", errorBound: 0, states, chances: exact };
  const errorBound = errorBoundOf(settings.samples);
  return { method: "sampled", errorBound, states, chances: sampledChances(space, settings) };
}

function exactChances(space: Space, settings: Settings): Chances | undefined {
  const { states } = space;
  const { pages, components } = states.links;
  const looping = pages.filter(
    ({ id }, page) => states.hasStatesOn(id) && components.single(components.of[page] ?? 0) < 0,
  );
  if (looping.length * space.targets.length > WORK_LIMIT) return undefined;

  // A page that play can come back to is made a stop, so that only the first visit counts.
  const chances = arrivals(space, settings);
  const random = randomBehavior(space);
  for (const { id } of looping) {
    const stopping = chainOf(space, (state, action) =>
      states.pageOf(state) === id ? 0 : random(state, action),
    );
    chances.set(id, visitsOn(space, id, visitsOf(space, stopping, settings)));
  }
  return chances;
}

/** The arrivals that each page can expect from other pages: off the loops, its chance of a visit. */
function arrivals(space: Space, settings: Settings): Chances {
  const { states } = space;
  const totals: Chances = new Map();
  const arrive = (state: number, amount: number): void => {
    const page = states.pageOf(state);
    totals.set(page, (totals.get(page) ?? 0) + amount);
  };
  for (const { result, chance } of space.starts) arrive(result, chance);
  const chain = chainOf(space, randomBehavior(space));
  visitsOf(space, chain, settings).forEach((visits, state) => {
    forEachEdge(chain, state, (target, chance) => {
      if (states.pageOf(target) !== states.pageOf(state)) arrive(target, visits * chance);
    });
  });
  return totals;
}

function sampledChances({ book }: Space, settings: Settings): Chances {
  const sampler = new Sampler(book, settings);
  const counts: Chances = new Map();
  sampler.repeat(settings.samples, () => {
    const seen = new Set<string>();
    const last = sampler.play((offers, position) => {
      seen.add(position.page);
      return sampler.atRandom(offers, position);
    });
    for (const page of seen.add(last.page)) counts.set(page, (counts.get(page) ?? 0) + 1);
  });
  return new Map([...counts].map(([page, count]) => [page, count / settings.samples]));
}
