import type { Refusal } from "../engine/events.js";
import type { Sheet } from "./sheet.js";

export type { Refusal };

import type {
  Condition,
  CounterDefinition,
  Effect,
  OccupationDefinition,
  PageDefinition,
} from "./definition.js";

/** A validated book, from `loadBook`. It can be posted to a worker. */
export interface Book {
  readonly title: string | null;
  readonly id?: string;
  readonly start: string;
  readonly defeat: string;
  /** The pages that have no choices. */
  readonly endings: readonly string[];
  /** The endings that are marked as wins. */
  readonly wins: readonly string[];
  /** Every page as it was written, and the built-in defeat page if the book has none. */
  readonly pages: ReadonlyMap<string, PageDefinition>;
  /** @internal */
  readonly rules: Rules;
}

/** A book in the one form that play and analysis both read. */
export interface Rules {
  readonly pages: ReadonlyMap<string, Page>;
  readonly sheet: Sheet;
  readonly occupations: ReadonlyMap<string, OccupationDefinition>;
  readonly counters: ReadonlyMap<string, CounterDefinition>;
  /** The keys that lead to the pages in the author's file. */
  readonly root: readonly string[];
}

export interface Page {
  readonly id: string;
  readonly paragraphs: readonly { readonly text: string; readonly show_if?: Condition }[];
  readonly effects: readonly Effect[];
  readonly choices: readonly Choice[];
}

export interface Choice {
  /** The id that the choice is remembered by, if it can be taken only once. */
  readonly once: string | undefined;
  readonly showIf: Condition | undefined;
  /** The label while no move is left. */
  readonly label: string;
  readonly byOccupation: ReadonlyMap<string, Move> | undefined;
  /** The `default` path, or all that a plain choice does. */
  readonly otherwise: Move | undefined;
  /** The guard on a choice with paths, which holds whichever of them is taken. */
  readonly guard: Guard | undefined;
}

export interface Guard {
  readonly condition: Condition;
  readonly refusal: Refusal;
}

/** What a choice does once its path is known. */
export interface Move {
  readonly label: string;
  readonly guard: Guard | undefined;
  readonly effects: readonly Effect[];
  readonly roll: Roll | undefined;
  readonly goto: string | undefined;
}

export interface Roll {
  readonly skill: string;
  readonly hard: boolean;
  /** Bonus dice less penalty dice. */
  readonly extraDice: number;
  readonly opponent: number | undefined;
  /** By grade: levels 1 to 5, or lose, draw and win. */
  readonly results: readonly Result[];
}

export interface Result {
  readonly text: string | undefined;
  readonly effects: readonly Effect[];
  readonly goto: string | undefined;
}
