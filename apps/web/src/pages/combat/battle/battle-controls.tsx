import { waitingPlayers } from "@oddsmith/combat-ai/encounter";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { ActionBar } from "./action-bar.js";
import { Result } from "./result.js";
import type { Battle } from "./use-battle.js";

/** The acting hero's choices, or the result once there is one. */
export function BattleControls({ battle }: { readonly battle: Battle }): ReactNode {
  const { encounter, events } = battle;
  const controls = useRef<HTMLDivElement>(null);
  const [player] = waitingPlayers(encounter);

  // A step can remove or disable the button that took it, so focus then goes to the main one.
  const step = (play: () => void): void => {
    flushSync(play);
    if (controls.current?.querySelector(":focus:enabled")) return;
    controls.current?.querySelector<HTMLElement>(".primary")?.focus();
  };
  return (
    <div ref={controls} className="stack">
      {player && (
        <ActionBar
          encounter={encounter}
          player={player}
          onAction={(action) => step(() => battle.act(action))}
          onAutoplay={() => step(battle.autoplayRound)}
        />
      )}
      {encounter.outcome && (
        <Result
          encounter={encounter}
          events={events}
          outcome={encounter.outcome}
          onRestart={() => step(battle.restart)}
        />
      )}
    </div>
  );
}
