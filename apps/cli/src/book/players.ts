import { deriveSeed } from "@oddsmith/chance";
import {
  DemoPlayerAdapter,
  LLMPlayerAdapter,
  type PlayerInputAdapter,
  RandomPlayerAdapter,
} from "@oddsmith/gamebook-agent";
import { type Advisor, OptimalPlayerAdapter } from "@oddsmith/gamebook-agent/solver";
import { type ModelOptions, modelSettings } from "./models/options.js";
import type { PlayerName } from "./player-options.js";

export type AutomaticPlayer = Exclude<PlayerName, "human">;

/** Prepares a player that needs nobody at the keyboard. The result makes one for a game's seed. */
export async function preparePlayer(
  name: AutomaticPlayer,
  options: ModelOptions,
  advisor: () => Advisor,
): Promise<(seed: string) => PlayerInputAdapter> {
  switch (name) {
    case "demo":
      return () => new DemoPlayerAdapter();
    case "random":
      // Seeded by the turn, so that a resumed game goes as the unbroken one would have.
      return (seed) => ({
        getDecision: (choices, { turns }) =>
          new RandomPlayerAdapter({ seed: deriveSeed(seed, turns) }).getDecision(choices),
      });
    case "optimal": {
      const player = new OptimalPlayerAdapter(advisor());
      return () => player;
    }
    case "llm": {
      const settings = modelSettings(options);
      const { connect } = await import("./models/connect.js");
      const complete = await connect(settings);
      return () => new LLMPlayerAdapter({ complete });
    }
  }
}
