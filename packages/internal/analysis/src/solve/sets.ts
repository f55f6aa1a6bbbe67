// The wait until each of several things has come, by inclusion and exclusion: it is a sum, with
// signs, of the waits for any one of each subset.
import type { AnyGraph } from "../explore/graph.js";
import type { WaitTerm } from "../question.js";
import { tally } from "../tables/column.js";
import type { Play } from "./players.js";
import { firstPeriodsOf } from "./waits.js";

/** Terms cancel, so with more subsets than this, rounding could reach a billionth. */
const SUBSET_LIMIT = 2 ** 24;
const TERM_LIMIT = 5000;

/** One of the things that are awaited, as the numbers of the events that bring it. */
type Member = ReadonlySet<number>;

export function waitTermsOf(graph: AnyGraph, play: Play, members: readonly Member[]): WaitTerm[] {
  if (2 ** members.length > SUBSET_LIMIT) graph.settings.meter.giveUp();
  const classes = members.length > 1 ? classesOf(play, members) : [members];
  if (classes.reduce((terms, { length }) => terms * (length + 1), 1) > TERM_LIMIT) {
    graph.settings.meter.giveUp();
  }
  let subsets: { weight: number; chosen: Member[] }[] = [{ weight: -1, chosen: [] }];
  for (const alike of classes) {
    subsets = subsets.flatMap(({ weight, chosen }) =>
      signedBinomials(alike.length).map((ways, size) => ({
        weight: weight * ways,
        chosen: [...chosen, ...alike.slice(0, size)],
      })),
    );
  }
  return subsets.slice(1).map(({ weight, chosen }) => {
    const isHit = graph.events.map((_, event) => chosen.some((member) => member.has(event)));
    return { weight, ...firstPeriodsOf(graph, play, isHit) };
  });
}

/** The ways to choose 0, 1 and so on of some things, with the odd ones negative. */
function signedBinomials(count: number): number[] {
  const ways = [1];
  for (let size = 1; size <= count; size++) {
    ways.push((-(ways[size - 1] as number) * (count - size + 1)) / size);
  }
  return ways;
}

/**
 * Groups the members that can stand in for each other, so that it matters only how many of them a
 * subset has. They come on steps between the same nodes, as often, and never with another member.
 */
function classesOf(play: Play, members: readonly Member[]): Member[][] {
  const classes = new Map<unknown, Member[]>();
  for (const member of members) {
    const comesAlone = [...member].every((event) =>
      members.every((other) => other === member || !other.has(event)),
    );
    const key = comesAlone ? signatureOf(play, member) : member;
    classes.set(key, [...(classes.get(key) ?? []), member]);
  }
  return [...classes.values()];
}

function signatureOf({ size, first, targets, chances, events }: Play, member: Member): string {
  const steps = new Map<string, number>();
  for (let node = 0; node < size; node++) {
    for (let edge = first[node] as number; edge < (first[node + 1] as number); edge++) {
      if (member.has(events[edge] as number))
        tally(steps, `${node} ${targets[edge]}`, chances[edge] as number);
    }
  }
  return Array.from(steps, ([step, chance]) => `${step} ${chance.toPrecision(14)}`)
    .sort()
    .join();
}
