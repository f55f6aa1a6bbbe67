import type { Seed } from "@oddsmith/chance";
import { describeValue, fail, own } from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import type { DecisionEvent, GameEvent } from "../rules/events.js";
import { clamp } from "../rules/sheet.js";
import type { CharacterProfile } from "./character.js";
import { createGame, type Game } from "./game.js";

/** A game with all that is needed to resume, undo and replay it, as plain JSON. */
export interface GameSave extends Game {
  readonly format: "oddsmith/gamebook-save";
  readonly version: 1;
  readonly seed: Seed;
  readonly character: CharacterProfile;
  /** Every event so far. The decisions are among them. */
  readonly history: readonly GameEvent[];
}

export const SAVE_FORMAT = "oddsmith/gamebook-save";

export function createSave(book: Book, character: CharacterProfile, seed: Seed): GameSave {
  const { game, events } = createGame(book, { seed, occupation: character.occupation });
  return { format: SAVE_FORMAT, version: 1, seed, character, ...game, history: events };
}

export function isDecision(event: GameEvent): event is DecisionEvent {
  return event.kind === "choice_made" || event.kind === "choice_refused";
}

/** A turn's events, with the player's reason on its decision. */
export function withReason(events: readonly GameEvent[], reason: unknown): readonly GameEvent[] {
  if (typeof reason !== "string") return events;
  return events.map((event) => (isDecision(event) ? { ...event, reason } : event));
}

/** Fits a save to the book as it is now: what the author has added since starts at its start. */
export function fitSave(save: GameSave, book: Book): GameSave {
  if (!book.pages.has(save.page)) {
    const page = describeValue(save.page);
    fail("unknown_page", ["page"], `The save is on page ${page}, which the book no longer has.`);
  }
  const { sheet } = save;
  const counters = [...book.rules.counters].map(([name, { start, min, max }]) => [
    name,
    clamp(own(sheet.counters, name) ?? start, min, max),
  ]);
  const fitted = {
    ...sheet,
    characteristics: { ...book.rules.sheet.characteristics, ...sheet.characteristics },
    skills: { ...book.rules.sheet.skills, ...sheet.skills },
    counters: { ...sheet.counters, ...Object.fromEntries(counters) },
  };
  return { ...save, sheet: fitted };
}
