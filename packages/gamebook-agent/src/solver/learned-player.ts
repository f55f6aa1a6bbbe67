import type { Move } from "../book/book.js";
import { type AllowedOffer, isAllowed, offersAt } from "../rules/offers.js";
import type { Position } from "../rules/sheet.js";
import type { Turn } from "../rules/turn.js";
import { choiceValues, nthAllowed, type Valuation } from "./choice-values.js";
import type { Picker, Sampler } from "./sampler.js";

/** How a move has done: a running mean of its games' worth. */
interface Tally {
  games: number;
  worth: number;
}

/** A win is worth a little less for each turn that it takes, so that waiting never pays. */
const TURN_DISCOUNT = 0.999;
/** A move is worth this much less each time that one game repeats it, which breaks idle loops. */
const REPEAT_DISCOUNT = 0.98;
/** Old games count for less, since they were played by a worse player. */
const MEMORY = 500;
/** What an untried move is taken to be worth, so that it gets its turn. */
const HOPE = 1;

/**
 * A good player for a book that is too large to solve, trained by playing it. It knows each move
 * only by the damage taken so far, so its chance is a lower bound on the best one.
 */
export class LearnedPlayer {
  readonly #sampler: Sampler;
  readonly #goal: ReadonlySet<string>;
  readonly #tallies = new Map<Move, Tally[]>();

  constructor(sampler: Sampler, goal: readonly string[], games: number) {
    this.#sampler = sampler;
    this.#goal = new Set(goal);
    let played = 0;
    // It begins at random, and explores less and less.
    sampler.repeat(games, () => this.#train((1 - played++ / games) ** 2));
  }

  /** Its share of wins in fresh games, and their mean worth, which also counts their length. */
  measure(games: number, from?: () => Turn): { chance: number; worth: number } {
    let wins = 0;
    let worth = 0;
    this.#sampler.repeat(games, () => {
      const { page, turns } = this.#sampler.play(this.#picker(0, new Map()), from?.());
      if (!this.#goal.has(page)) return;
      wins += 1;
      worth += TURN_DISCOUNT ** turns;
    });
    return { chance: wins / games, worth: worth / games };
  }

  /** Values each choice of a position by playing on from it. */
  value(position: Position, games: number): Valuation {
    const { book } = this.#sampler;
    const trials = offersAt(position, book)
      .filter(isAllowed)
      .map((offer) => this.measure(games, () => this.#sampler.step(position, offer)));
    const most = Math.max(...trials.map(({ worth }) => worth));
    const tied = trials.flatMap(({ worth }, rank) => (worth === most ? rank : []));
    // With no win in sight all choices tie, and always taking the first might never finish.
    const rank = tied[Math.floor(this.#sampler.rng() * tied.length)] ?? 0;
    const choices = choiceValues(position, book, (index) => trials[index]?.chance ?? 0);
    const chance = trials[rank]?.chance ?? Number(this.#goal.has(position.page));
    return { chance, best: nthAllowed(choices, rank), choices };
  }

  #train(curiosity: number): void {
    const used = new Map<Tally, number>();
    const { page, turns } = this.#sampler.play(this.#picker(curiosity, used));
    const worth = this.#goal.has(page) ? TURN_DISCOUNT ** turns : 0;
    for (const tally of used.keys()) {
      tally.games += 1;
      tally.worth += (worth - tally.worth) / Math.min(tally.games + 1, MEMORY);
    }
  }

  /** The picker for one game. `used` counts the moves that it makes. */
  #picker(curiosity: number, used: Map<Tally, number>): Picker {
    return (offers, position) => {
      const scoreOf = (offer: AllowedOffer): number => {
        const tally = this.#tallyOf(offer, position);
        return tally.worth * REPEAT_DISCOUNT ** (used.get(tally) ?? 0);
      };
      const offer =
        this.#sampler.rng() < curiosity
          ? this.#sampler.atRandom(offers, position)
          : offers.reduce((best, other) => (scoreOf(other) > scoreOf(best) ? other : best));
      const tally = this.#tallyOf(offer, position);
      used.set(tally, (used.get(tally) ?? 0) + 1);
      return offer;
    };
  }

  #tallyOf({ move }: AllowedOffer, { sheet }: Position): Tally {
    const byDamage = this.#tallies.get(move) ?? [];
    const tally = byDamage[sheet.damage] ?? { games: 0, worth: HOPE };
    byDamage[sheet.damage] = tally;
    this.#tallies.set(move, byDamage);
    return tally;
  }
}
