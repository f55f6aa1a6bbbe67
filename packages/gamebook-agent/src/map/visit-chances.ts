import type { Accuracy } from "@oddsmith/chance";
import { chainOf, exactly, randomBehavior, randomChain, visitsOf } from "../solver/exact.js";
import { forEachEdge } from "../solver/markov/chain.js";
import type { Settings } from "../solver/options.js";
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

  const chances = arrivals(space, settings);
  for (const { id } of looping) chances.set(id, firstVisit(id, space, settings));
  return chances;
}

/** A page that play can come back to is made a stop, so that only the first visit counts. */
function firstVisit(page: string, space: Space, settings: Settings): number {
  const { states, book } = space;
  const random = randomBehavior(space);
  const stopping = chainOf(space, (state, action) =>
    states.pageOf(state) === page ? 0 : random(state, action),
  );
  const visits = visitsOf(space, stopping, settings);
  const fatal = [...states.statesOn(book.defeat)].filter((end) => states.fatalPageOf(end) === page);
  return [...states.statesOn(page), ...fatal].reduce((sum, stop) => sum + (visits[stop] ?? 0), 0);
}

/** The arrivals that each page can expect from other pages: off the loops, its chance of a visit. */
function arrivals(space: Space, settings: Settings): Chances {
  const { states } = space;
  const totals: Chances = new Map();
  const arrive = (state: number, amount: number, from?: string): void => {
    for (const page of [states.fatalPageOf(state), states.pageOf(state)]) {
      if (page !== undefined && page !== from) totals.set(page, (totals.get(page) ?? 0) + amount);
    }
  };
  for (const { result, chance } of space.starts) arrive(result, chance);
  const chain = randomChain(space);
  visitsOf(space, chain, settings).forEach((visits, state) => {
    const from = states.pageOf(state);
    forEachEdge(chain, state, (target, chance) => arrive(target, visits * chance, from));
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
    seen.add(last.page).add(last.entered ?? last.page);
    for (const page of seen) counts.set(page, (counts.get(page) ?? 0) + 1);
  });
  return new Map([...counts].map(([page, count]) => [page, count / settings.samples]));
}
