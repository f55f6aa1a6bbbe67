import type { LineUpExplanation, LineUpPick } from "@oddsmith/tactics-diagnosis/squad";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { messages } from "../messages.js";

/** Why each of the eleven was picked. */
export function Picks({ lineUp }: { readonly lineUp: LineUpExplanation }): ReactNode {
  const text = useText(messages).picks;
  const reasonFor = ({ reason, neededElsewhere: [rival], runnerUp }: LineUpPick): string => {
    if (reason === "nobody") return text.nobody;
    if (rival) return text.neededElsewhere(rival.player.name, rival.cell);
    return runnerUp ? text.ahead(runnerUp.player.name) : text.best;
  };
  return (
    <details className="well small" open>
      <summary>{text.title}</summary>
      <ul className="plain-list">
        {[...lineUp.picks.entries()].map(([place, pick]) => (
          <li key={place}>
            <b>{pick.slot.cell}</b> {pick.slot.player?.name}{" "}
            <span className="muted">{reasonFor(pick)}</span>
          </li>
        ))}
      </ul>
      {lineUp.unavailable.length > 0 && (
        <p>{text.unavailable(lineUp.unavailable.map(({ name }) => name).join(", "))}</p>
      )}
    </details>
  );
}
