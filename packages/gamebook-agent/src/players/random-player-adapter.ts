import { createRng, deriveSeed, type Rng, type Seed } from "@oddsmith/chance";
import { checkOptions } from "@oddsmith/validation";
import type { CockpitChoice } from "../game/cockpit.js";
import { DEFAULT_SEED } from "../game/game.js";
import type { PlayerInputAdapter } from "./player-input-adapter.js";

/** Takes any allowed choice, each as likely as the next. */
export class RandomPlayerAdapter implements PlayerInputAdapter {
  readonly #rng: Rng;

  /** It may share its seed with the game: its draws are independent of the dice. */
  constructor(options: { readonly seed?: Seed } = {}) {
    checkOptions(options, ["seed"]);
    this.#rng = createRng(deriveSeed(options.seed ?? DEFAULT_SEED, "player"));
  }

  getDecision(choices: readonly CockpitChoice[]): number {
    const allowed = choices.filter(({ refusal }) => !refusal);
    return allowed[Math.floor(this.#rng() * allowed.length)]?.number ?? 1;
  }
}
