import type { Accuracy } from "@oddsmith/chance";
import { fail } from "@oddsmith/validation";
import type { Book } from "../book/book.js";
import { assertLoaded } from "../book/loaded.js";
import type { Position } from "../rules/sheet.js";
import { type Valuation, valueExactly } from "./choice-values.js";
import { bestPlan, exactly } from "./exact.js";
import { LearnedPlayer } from "./learned-player.js";
import type { Plan } from "./markov/decisions.js";
import { goalOf, type Settings, SOLVE_OPTIONS, type SolveOptions, settingsOf } from "./options.js";
import { errorBoundOf, Sampler } from "./sampler.js";
import { explore, type Space } from "./space/explore.js";

/** What each choice of a position is worth, and which to take. */
export interface Advice extends Accuracy, Valuation {}

/** Knows the best play of one book for one goal. */
export interface Advisor {
  readonly book: Book;
  readonly goal: readonly string[];
  /** Takes a game, a save or a cockpit's `position`. The first call solves; later ones look up. */
  advise(position: Position<unknown>): Advice;
}

/** Once a book has proved too large, each later position gets this share of the limits. */
const RETRY_SHARE = 0.02;

/** Prepares hints for a book. It throws `missing_goal` with no goal and no marked win. */
export function createAdvisor(book: Book, options: SolveOptions = {}): Advisor {
  assertLoaded(book);
  const settings = settingsOf(options, SOLVE_OPTIONS);
  const goal = goalOf(book, options.goal);
  if (goal.length === 0) {
    fail("missing_goal", ["goal"], "Advice needs a goal: name one, or mark an ending as a win.");
  }
  const solver = new PositionSolver(book, goal, settings);
  return { book, goal, advise: (position) => solver.advise(position as Position) };
}

interface Solved {
  readonly space: Space;
  readonly plan: Plan;
}

class PositionSolver {
  readonly #book: Book;
  readonly #goal: readonly string[];
  readonly #settings: Settings;
  /** The whole book, once it has been tried. It holds nothing if the book is too large. */
  #whole: { readonly solved: Solved | undefined } | undefined;
  /** What follows the last position that the whole book's plan did not cover. */
  #latest: Solved | undefined;
  #player: LearnedPlayer | undefined;

  constructor(book: Book, goal: readonly string[], settings: Settings) {
    this.#book = book;
    this.#goal = goal;
    this.#settings = settings;
  }

  advise(position: Position): Advice {
    const { stateLimit, samples } = this.#settings;
    this.#whole ??= { solved: this.#solve(stateLimit) };
    const whole = this.#whole.solved;
    const known = lookUp(position, whole) ?? lookUp(position, this.#latest);
    if (known) return known;

    // A game may have come from an older book, or have got far enough for the rest to be small.
    const limit = whole ? stateLimit : Math.ceil(stateLimit * RETRY_SHARE);
    this.#latest = this.#solve(limit, position);
    const solved = lookUp(position, this.#latest);
    if (solved) return solved;

    const games = Math.ceil(samples * RETRY_SHARE);
    const valuation = this.#learn().value(position, games);
    return { method: "sampled", errorBound: errorBoundOf(games), states: limit, ...valuation };
  }

  #solve(stateLimit: number, from?: Position): Solved | undefined {
    const space = explore(this.#book, { ...this.#settings, stateLimit }, { from });
    return exactly(space, () => ({ space, plan: bestPlan(space, this.#goal, this.#settings) }));
  }

  #learn(): LearnedPlayer {
    const settings = this.#settings;
    this.#player ??= new LearnedPlayer(
      new Sampler(this.#book, settings),
      this.#goal,
      settings.samples,
    );
    return this.#player;
  }
}

function lookUp(position: Position, solved: Solved | undefined): Advice | undefined {
  const valuation = solved && valueExactly(position, solved.space, solved.plan);
  if (!solved || !valuation) return undefined;
  return { method: "exact", errorBound: 0, states: solved.space.explored, ...valuation };
}
