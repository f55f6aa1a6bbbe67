import type { Book, Refusal } from "../book/book.js";
import { holds } from "../rules/conditions.js";
import type { GameEvent } from "../rules/events.js";
import { type AllowedOffer, isAllowed, labelOf, offersAt, pageOf } from "../rules/offers.js";
import { LOWEST_SUCCESS } from "../rules/roll.js";
import type { Position } from "../rules/sheet.js";
import { branchesOf } from "../rules/step.js";
import { fillIn } from "../rules/text.js";
import {
  type CharacterProfile,
  type CharacterSheet,
  DEFAULT_PROFILE,
  layOutSheet,
} from "./character.js";
import { type BookOutcome, type Game, outcomeOf, wordRefusal } from "./game.js";

/** A choice as the player sees it. */
export interface CockpitChoice {
  /** From 1. A choice that would be refused keeps its number. */
  readonly number: number;
  readonly label: string;
  /** Why it would be refused, or null if it is allowed. */
  readonly refusal: Refusal | null;
  /** The roll that it makes, if any. */
  readonly roll: {
    readonly skill: string;
    readonly hard: boolean;
    readonly opponent: number | null;
  } | null;
  /** The exact chance that its roll succeeds or wins. Null with no roll, or if refused. */
  readonly chance: number | null;
}

/** A message about the last command, such as an undo that could not be done. */
export interface Notice {
  readonly code: string;
  readonly message: string;
}

/** All that a player may know, as data. Each player renders it in its own way. */
export class Cockpit {
  readonly title: string | null;
  readonly page: string;
  /** The paragraphs that show, with counters filled in and a blank line between them. */
  readonly text: string;
  readonly choices: readonly CockpitChoice[];
  readonly sheet: CharacterSheet;
  /** Every event so far, the oldest first. */
  readonly history: readonly GameEvent[];
  readonly turns: number;
  /** Null while play can go on. */
  readonly outcome: BookOutcome | null;
  /** Whether the page is an ending that the book marks as a win. */
  readonly won: boolean;
  readonly notice: Notice | null;
  /** What the solver takes, to give a hint. It holds nothing about the dice to come. */
  readonly position: Position;

  /** Takes a save, or a bare game, which has no history and the default character. */
  constructor(
    game: Game & { readonly character?: CharacterProfile; readonly history?: readonly GameEvent[] },
    book: Book,
    notice: Notice | null = null,
  ) {
    const { page, sheet, history = [], character = DEFAULT_PROFILE } = game;
    const visited = history.filter((event) => event.kind === "page_entered");
    const pageHistory = visited.map((event) => event.page);
    this.title = book.title;
    this.page = page;
    this.text = textAt(game, book);
    this.choices = choicesAt(game, book);
    this.sheet = layOutSheet(sheet, book, character, pageHistory);
    this.history = history;
    this.turns = game.turns;
    this.outcome = outcomeOf(game, book);
    this.won = book.wins.includes(page);
    this.notice = notice;
    this.position = { page, sheet };
  }
}

function textAt({ page, sheet }: Position, book: Book): string {
  return pageOf(book, page)
    .paragraphs.filter(({ show_if }) => holds(show_if, sheet))
    .map(({ text }) => fillIn(text, sheet, book).trim())
    .join("\n\n");
}

function choicesAt(position: Position, book: Book): CockpitChoice[] {
  return offersAt(position, book).map((offer, index) => {
    const roll = offer.move?.roll;
    return {
      number: index + 1,
      label: fillIn(labelOf(offer), position.sheet, book),
      refusal: offer.refusal ? wordRefusal(offer.refusal, position, book) : null,
      roll: roll ? { skill: roll.skill, hard: roll.hard, opponent: roll.opponent ?? null } : null,
      chance: roll && isAllowed(offer) ? successChance(position, book, offer) : null,
    };
  });
}

/** Runs the whole choice, since its own effects may change the value before the roll. */
function successChance(position: Position, book: Book, offer: AllowedOffer): number {
  return branchesOf(position, book, offer)
    .filter(({ result }) => result.grade >= LOWEST_SUCCESS)
    .reduce((sum, { chance }) => sum + chance, 0);
}
