import { ok } from "node:assert";
import {
  allowedChoices,
  type Book,
  createGame,
  createRng,
  defineBook,
  playTurn,
  type Rng,
} from "@oddsmith/gamebook-agent";
import { solveBook } from "@oddsmith/gamebook-agent/solver";
import { Compiler, type Story } from "inkjs/full";
import type { Measurement } from "../benchmark.js";
import { timeRatio } from "../measures.js";
import { keepBook, keepInk } from "./story.js";

interface Playthrough {
  readonly ending: string;
  readonly turns: number;
}

type Play = (seed: number, pick: Rng) => Playthrough;

/** The check is also the warm-up, so the quicker side plays more, and each runs for some seconds. */
const CHECKED_GAMES = { ink: 2000, book: 50_000 };

/** Games differ in length, so each timed call plays the same number of them from fixed seeds. */
const TIMED_GAMES = 50;

function playBook(book: Book, seed: number, pick: Rng): Playthrough {
  let { game } = createGame(book, { seed });
  for (;;) {
    const allowed = allowedChoices(game, book);
    const choice = allowed[Math.floor(pick() * allowed.length)];
    if (choice === undefined) return { ending: game.page, turns: game.turns };
    game = playTurn(game, book, choice).game;
  }
}

function playInk(story: Story, seed: number, pick: Rng): Playthrough {
  story.ResetState();
  story.state.storySeed = seed;
  for (let turns = 0; ; turns++) {
    story.ContinueMaximally();
    const count = story.currentChoices.length;
    if (count === 0) return { ending: String(story.variablesState.$("ending")), turns };
    story.ChooseChoiceIndex(Math.floor(pick() * count));
  }
}

function playMany(play: Play, count: number): Playthrough[] {
  const pick = createRng("choices");
  // Ink does not hash its seed, and small ones all roll low at first.
  return Array.from({ length: count }, () => play(Math.floor(pick() * 2 ** 30), pick));
}

function turnsOf(games: readonly Playthrough[]): number {
  return games.reduce((sum, { turns }) => sum + turns, 0);
}

/** Each side's endings must be within four standard errors of the book's exact odds. */
function assertOdds(games: readonly Playthrough[], book: Book): void {
  for (const [page, chance] of Object.entries(solveBook(book).randomPlay.endings)) {
    const share = games.filter(({ ending }) => ending === page).length / games.length;
    const tolerance = 4 * Math.sqrt((chance * (1 - chance)) / games.length);
    ok(Math.abs(share - chance) <= tolerance, `${page}: ${share} of games, not ${chance}`);
  }
}

/** Random playthroughs by inkjs, over those by the pure step, for the same number of turns. */
export async function playthroughs(): Promise<Measurement> {
  const book = defineBook(keepBook);
  const story = new Compiler(keepInk).Compile();
  const theirs: Play = (seed, pick) => playInk(story, seed, pick);
  const ours: Play = (seed, pick) => playBook(book, seed, pick);

  const inkGames = playMany(theirs, CHECKED_GAMES.ink);
  const bookGames = playMany(ours, CHECKED_GAMES.book);
  assertOdds(inkGames, book);
  assertOdds(bookGames, book);
  const lengths = turnsOf(inkGames) / inkGames.length / (turnsOf(bookGames) / bookGames.length);
  ok(Math.abs(lengths - 1) < 0.1, "The games differ in length.");

  const turns = turnsOf(playMany(ours, TIMED_GAMES));
  const { value, detail } = await timeRatio(
    () => playMany(theirs, TIMED_GAMES),
    () => playMany(ours, TIMED_GAMES),
    turns / turnsOf(playMany(theirs, TIMED_GAMES)),
  );
  return { value, detail: `${detail} for ${turns} turns` };
}
