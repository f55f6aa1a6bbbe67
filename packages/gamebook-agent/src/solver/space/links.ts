import type { Book, Choice, Move, Page } from "../../book/book.js";
import type { Effect } from "../../book/definition.js";
import { Components, type Digraph } from "../markov/components.js";

/** The pages of a book, and where each may lead whatever the sheet. */
export interface Links extends Digraph {
  readonly pages: readonly Page[];
  readonly numbers: ReadonlyMap<string, number>;
  readonly components: Components;
}

export function movesOf({ byOccupation, otherwise }: Choice): Move[] {
  return [...(byOccupation?.values() ?? []), ...(otherwise ? [otherwise] : [])];
}

/** The effects of a move, and those of all its results. */
export function effectsOf({ effects, roll }: Move): Effect[] {
  return [...effects, ...(roll?.results ?? []).flatMap((result) => result.effects)];
}

export function destinationsOf(move: Move): string[] {
  return (move.roll?.results ?? [move]).flatMap(({ goto }) => goto ?? []);
}

export function linksOf(book: Book): Links {
  const pages = [...book.rules.pages.values()];
  const numbers = new Map(pages.map(({ id }, number) => [id, number]));
  const first = new Int32Array(pages.length + 1);
  const targets: number[] = [];
  pages.forEach((page, number) => {
    const destinations = new Set(page.choices.flatMap(movesOf).flatMap(destinationsOf));
    for (const id of destinations) targets.push(numbers.get(id) ?? 0);
    first[number + 1] = targets.length;
  });
  const graph = { first, targets: new Int32Array(targets) };
  return { ...graph, pages, numbers, components: new Components(graph) };
}

export function targetsOf({ first, targets }: Digraph, node: number): Int32Array {
  return targets.subarray(first[node], first[node + 1]);
}
