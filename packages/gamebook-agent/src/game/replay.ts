import { describeValue, fail, isRecord, own } from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import type { GameEvent } from "../rules/events.js";
import { offersAt } from "../rules/offers.js";
import { createGame, type Game, playTurn, type Step } from "./game.js";
import { fitSave, type GameSave, isDecision, withReason } from "./save.js";

/** What an author may change, or a player add, without changing what happened. */
const WORDING = new Set(["choice", "label", "reason"]);

/**
 * Plays a save's decisions again from its seed: the opening, then one step for each turn, in the
 * book's present words and numbers. It throws `rules_changed` if the book no longer agrees.
 */
export function replayGame(save: GameSave, book: Book): Step[] {
  const [opening = [], ...turns] = splitTurns(save.history);
  if (turns.length !== save.turns) {
    const message = `The game has had ${save.turns} turns, but its history holds ${turns.length}.`;
    fail("incomplete_history", ["history"], message);
  }
  const { occupation } = save.character;
  if (occupation !== null && !book.rules.occupations.has(occupation)) {
    rulesChanged(`the occupation ${describeValue(occupation)} is gone`);
  }
  const start = createGame(book, { seed: save.seed, occupation });
  if (!isSameStory(start.events, opening)) rulesChanged("the game starts in another way");
  let { game } = start;
  const steps: Step[] = [start];
  for (const events of turns) {
    const step = replayTurn(game, book, events);
    steps.push(step);
    game = step.game;
  }
  if (!agrees(game, fitSave(save, book))) rulesChanged("the same turns give another sheet");
  return steps;
}

/** Takes back the last choice that was made. The dice go back too, so it would roll the same. */
export function undoTurn(save: GameSave, book: Book): GameSave {
  const cut = save.history.findLastIndex(({ kind }) => kind === "choice_made");
  if (cut < 0) fail("nothing_to_undo", [], "There is no choice to take back.");
  const history = save.history.slice(0, cut);
  const { game } = replayGame(save, book)[history.filter(isDecision).length] as Step;
  return { ...save, ...game, sheet: { ...save.sheet, ...game.sheet }, history };
}

function splitTurns(history: readonly GameEvent[]): GameEvent[][] {
  const turns: GameEvent[][] = [[]];
  for (const event of history) {
    if (isDecision(event)) turns.push([event]);
    else turns.at(-1)?.push(event);
  }
  return turns;
}

/** Numbers shift when choices are added, so a choice is known by its label and by what it did. */
function replayTurn(game: Game, book: Book, events: readonly GameEvent[]): Step {
  const [decision] = events;
  if (decision?.kind !== "choice_made") return { game: { ...game, turns: game.turns + 1 }, events };
  const steps = offersAt(game, book).map((_, index) => playTurn(game, book, index + 1));
  const namesakes = steps.filter((step) => step.events.find(isDecision)?.label === decision.label);
  // Only if its label is gone can the choice have been reworded, and so be any of them.
  const matches = (namesakes.length > 0 ? namesakes : steps).filter((step) =>
    isSameStory(step.events, events),
  );
  const step = matches.find((match) => match === steps[decision.choice - 1]) ?? matches[0];
  if (step) return { game: step.game, events: withReason(step.events, decision.reason) };
  const turn = `turn ${game.turns + 1}, ${describeValue(decision.label)} on page ${game.page}`;
  return rulesChanged(`${turn}, would now go another way`);
}

function isSameStory(played: readonly GameEvent[], saved: readonly GameEvent[]): boolean {
  const isFact = ({ kind }: GameEvent): boolean => kind !== "result_text";
  const factsOf = (events: readonly GameEvent[]) =>
    events.filter(isFact).map((event) => {
      const fields = Object.entries(event).filter(([key]) => !WORDING.has(key));
      return Object.fromEntries(fields);
    });
  return agrees(factsOf(played), factsOf(saved));
}

/** Deep equality, but for the fields that a save holds and this release does not know. */
function agrees(played: unknown, saved: unknown): boolean {
  if (Array.isArray(played) && Array.isArray(saved)) {
    return played.length === saved.length && played.every((item, at) => agrees(item, saved[at]));
  }
  if (!isRecord(played) || !isRecord(saved)) return played === saved;
  return Object.entries(played).every(([key, value]) => agrees(value, own(saved, key)));
}

function rulesChanged(how: string): never {
  const cause = "The book's rules have changed since this was played, or the save was edited";
  return fail("rules_changed", [], `${cause}: ${how}.`);
}
