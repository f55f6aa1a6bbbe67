import { explore, type Graph, type Settings } from "@oddsmith/analysis";
import type { AllowedOffer } from "../../rules/offers.js";
import type { BookModel, BookState } from "./book-model.js";

/** Every state that play can reach. An event is a page whose own effects brought defeat. */
export interface Space
  extends Graph<BookState, AllowedOffer, string>,
    Pick<BookModel, "book" | "links"> {
  readonly isComplete: boolean;
}

export function spaceOf(model: BookModel, settings: Settings): Space {
  const graph = explore<BookState, AllowedOffer, string>(model, settings);
  return { ...graph, book: model.book, links: model.links, isComplete: !graph.cutShortBy };
}
