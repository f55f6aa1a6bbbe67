import {
  type Book,
  DemoPlayerAdapter,
  LLMPlayerAdapter,
  type PlayerInputAdapter,
} from "@oddsmith/gamebook-agent";
import { type ModelOptions, modelSettings } from "./models/options.js";

export type AutomaticPlayer = "demo" | "llm";

export interface PlayerOptions extends ModelOptions {
  readonly goal?: string[];
}

/** Prepares a player that needs nobody at the keyboard. The result makes one for a game's seed. */
export async function preparePlayer(
  name: AutomaticPlayer,
  _book: Book,
  options: PlayerOptions,
): Promise<(seed: string) => PlayerInputAdapter> {
  switch (name) {
    case "demo":
      return () => new DemoPlayerAdapter();
    case "llm": {
      const settings = modelSettings(options);
      const { connect } = await import("./models/connect.js");
      const complete = await connect(settings);
      return () => new LLMPlayerAdapter({ complete });
    }
  }
}
