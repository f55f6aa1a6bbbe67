import type { Chance } from "@oddsmith/chance";
import { hasOwn } from "@oddsmith/validation";
import type { Sheet } from "../book/sheet.js";
import {
  BOOK_ENGINE,
  type BookOutcome,
  type Engine,
  type Log,
  type Position,
  type StartOptions,
} from "../engine/engine.js";
import type { View } from "../engine/view.js";
import { layOutSheet } from "./lay-out.js";
import { oddsOfOffer } from "./odds.js";
import { offersAt, pageOf } from "./offers.js";
import type { BookOffer, Move, Rules, TurnState } from "./rules.js";
import { type Start, startOf } from "./start.js";
import { openAt, takeChoice, textOf } from "./step.js";
import { applyAll, beginTurn, NO_LOG } from "./turn.js";
import { clamp } from "./values.js";

/** Our own books, on the interface that every engine has. */
export class BookEngine implements Engine<Sheet, BookOffer> {
  readonly name: string = BOOK_ENGINE;
  readonly title: string | null;
  readonly objective: string | undefined;
  readonly id: string | undefined;
  readonly pages: Rules["pages"];
  readonly wins: readonly string[];
  readonly rules: Rules;
  readonly first: Start;

  constructor(rules: Rules, opening: StartOptions = {}) {
    this.title = rules.book.title;
    this.objective = rules.book.source.header.objective;
    this.id = rules.book.source.header.id;
    this.pages = rules.pages;
    this.wins = rules.book.wins;
    this.rules = rules;
    this.first = startOf(rules, opening);
  }

  start(chance: Chance, log: Log): TurnState {
    return openAt(this.prepare(chance, log), this.first.page);
  }

  /** The sheet as it is before the first page. */
  prepare(chance: Chance, log: Log): TurnState {
    const { rules, first } = this;
    const turn = beginTurn({ page: first.page, sheet: rules.sheet }, rules, chance, log);
    applyAll(turn, first.actions);
    return turn;
  }

  choices(position: Position): BookOffer[] {
    return offersAt(position, this.rules);
  }

  step(position: Position, { move }: BookOffer, chance: Chance, log: Log): TurnState {
    return takeChoice(beginTurn(position, this.rules, chance, log), move as Move);
  }

  view(position: Position): View {
    const { rules } = this;
    return {
      text: textOf(pageOf(rules, position.page), position),
      get sheet() {
        return layOutSheet(position.sheet, rules);
      },
      odds: this.choices(position).map((offer) => oddsOfOffer(offer, position, rules)),
    };
  }

  outcome({ page }: Position): BookOutcome {
    const { book } = this.rules;
    if (page === book.defeat) return "defeat";
    if (book.stubs.includes(page)) return "stub";
    return pageOf(this.rules, page).choices.length === 0 ? "ending" : "dead_end";
  }

  from(opening: StartOptions): BookEngine {
    return new BookEngine(this.rules, opening);
  }

  /** What the author has added since the game was saved starts at its start. */
  resume({ page, sheet: saved }: Position, chance: Chance): Position {
    const { rules } = this;
    const counters = Object.entries({ ...rules.sheet.counters, ...saved.counters }).map(
      ([name, value]) => {
        const { min, max } = rules.symbols.boundsOf(name);
        return [name, clamp(value, min, max)];
      },
    );
    const sheet = {
      ...saved,
      characteristics: { ...rules.sheet.characteristics, ...saved.characteristics },
      skills: { ...rules.sheet.skills, ...saved.skills },
      counters: Object.fromEntries(counters),
    };
    const turn = beginTurn({ page, sheet }, rules, chance, NO_LOG);
    const added = [...rules.starts].filter(([name]) => !hasOwn(saved.counters, name));
    applyAll(
      turn,
      added.map(([, start]) => start),
    );
    return turn;
  }
}
