import { DemoPlayerAdapter } from "@oddsmith/gamebook-agent";
import type { Advice } from "@oddsmith/gamebook-agent/solver";
import { useEffect } from "react";
import type { Game } from "./use-game.js";

export interface Watch {
  readonly player: "optimal" | "demo";
  readonly isFast: boolean;
  readonly isOn: boolean;
}

const TURN_TIME = { slow: 2400, fast: 300 };

/** Plays a turn at a time while the visitor watches. Returns the choice that is about to be made. */
export function useAutoplay(game: Game, watch: Watch, advice?: Advice): number | undefined {
  const { scene, isCurrent, act } = game;
  const decide = (): number | undefined => {
    if (!watch.isOn || !isCurrent || !scene || scene.cockpit.outcome) return undefined;
    if (watch.player === "optimal") return advice?.best ?? undefined;
    return new DemoPlayerAdapter().getDecision(scene.cockpit.choices);
  };
  const choice = decide();
  const delay = TURN_TIME[watch.isFast ? "fast" : "slow"];

  useEffect(() => {
    if (choice === undefined) return undefined;
    const timer = setTimeout(() => act(choice), delay);
    return () => clearTimeout(timer);
  }, [choice, delay, act]);

  return choice;
}
