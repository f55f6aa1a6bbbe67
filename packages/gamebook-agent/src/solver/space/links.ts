import { Components, type Digraph, digraphOf } from "@oddsmith/analysis";
import type { Book, Choice, Move, Page } from "../../book/book.js";
import type { Effect } from "../../book/definition.js";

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
  const graph = digraphOf(
    pages.map(({ choices }) => {
      const destinations = new Set(choices.flatMap(movesOf).flatMap(destinationsOf));
      return Array.from(destinations, (id) => numbers.get(id) ?? 0);
    }),
  );
  return { ...graph, pages, numbers, components: new Components(graph) };
}
