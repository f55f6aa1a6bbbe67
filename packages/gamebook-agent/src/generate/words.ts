import type { Rng } from "@oddsmith/chance";

const ONSETS = "Ar Bel Cor Dun El Fen Gal Hal Is Jor Kel Lor Mar Nor Os Pel Ros Tam Ul Ver".split(
  " ",
);
const MIDDLES = "a e i o u an el or im us".split(" ");
const CODAS = "beth dar fell gorn hame lin mere nock rath stow thorn wick".split(" ");
const LANDMARKS = "Ford Cross Hollow Bridge Heath Moor Pass Marsh Wood Scar".split(" ");
const SIGNS = "heron fox bell wheel crown fish key moon oak ram star tower wolf sheaf".split(" ");
const TRADES = "tinker shepherd miller pedlar drover beekeeper pilgrim carter weaver".split(" ");

const SCENERY = [
  "Rain comes and goes over the hills.",
  "The road runs beside a wall that has mostly fallen down.",
  "You stop to shake a stone out of your boot.",
  "Smoke rises from a farm a long way off.",
  "The afternoon is hot, and nothing moves in it.",
  "A cart has left deep ruts, and they are full of sky.",
  "You eat the last of the morning's bread as you walk.",
  "The wind turns, and smells of cut hay.",
];

/** Draws the names and the scenery of one book. */
export class Words {
  readonly #rng: Rng;
  readonly #names = new Set<string>();

  constructor(rng: Rng) {
    this.#rng = rng;
  }

  /** A name that the book has not used yet. */
  name(): string {
    const name = this.anyOf(ONSETS) + this.anyOf(MIDDLES) + this.anyOf(CODAS);
    if (this.#names.has(name)) return this.name();
    this.#names.add(name);
    return name;
  }

  place(): string {
    return `${this.name()} ${this.anyOf(LANDMARKS)}`;
  }

  signs(count: number): string[] {
    return this.shuffled(SIGNS).slice(0, count);
  }

  /** Sets the scene for a clue. The sign that it mentions means nothing. */
  meeting(): string {
    const inn = `Outside an inn at the sign of the ${this.anyOf(SIGNS)}`;
    return `${this.anyOf(SCENERY)} ${inn}, a ${this.anyOf(TRADES)} has a word for you.`;
  }

  anyOf<T>(values: readonly T[]): T {
    return values[Math.floor(this.#rng() * values.length)] as T;
  }

  shuffled<T>(values: readonly T[]): T[] {
    const ranked = values.map((value) => ({ value, rank: this.#rng() }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ value }) => value);
  }
}
