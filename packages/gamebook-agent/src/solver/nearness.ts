import type { Engine } from "../engine/engine.js";

/**
 * Returns how near a page is to a goal by the story's links, from 0 for the farthest to 1. It is 0
 * where the links are not known. They are followed only when it is first called.
 */
export function nearnessTo(goal: readonly string[], engine: Engine): (page: string) => number {
  let distances: Map<string, number> | undefined;
  let farthest = 0;
  return (page) => {
    if (!distances) {
      distances = distancesTo(goal, engine);
      farthest = [...distances.values()].pop() ?? 0;
    }
    return 1 - (distances.get(page) ?? farthest + 1) / (farthest + 1);
  };
}

function distancesTo(goal: readonly string[], engine: Engine): Map<string, number> {
  const sources = new Map<string, string[]>();
  for (const page of engine.pages.keys()) {
    for (const { to } of engine.linksFrom?.(page) ?? []) {
      if (!sources.has(to)) sources.set(to, []);
      sources.get(to)?.push(page);
    }
  }
  const distances = new Map(goal.map((page) => [page, 0]));
  for (const [page, distance] of distances) {
    for (const source of sources.get(page) ?? []) {
      if (!distances.has(source)) distances.set(source, distance + 1);
    }
  }
  return distances;
}
