import type { GameEvent } from "@oddsmith/gamebook-agent";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Panel } from "../../../ui/page.js";
import { DiceRoll } from "./dice-roll.js";
import { Die } from "./die.js";
import { eventMessages } from "./event-messages.js";
import { History } from "./history.js";
import { playMessages } from "./messages.js";
import { useWording } from "./use-wording.js";

interface DicePanelProps {
  readonly history: readonly GameEvent[];
  readonly seed: string;
}

export function DicePanel({ history, seed }: DicePanelProps): ReactNode {
  const text = useText(playMessages).dice;
  const terms = useText(eventMessages);
  const wording = useWording();
  const roll = history.findLast((event) => event.kind === "roll");
  const label = roll && [
    wording.test({ ...roll, opponent: null }),
    ...(roll.extraDie ? [terms.extraDice[roll.extraDie]] : []),
  ];
  return (
    <Panel
      verb="explain"
      title={text.title}
      className="book-dice"
      actions={<span className="pill book-name">{text.seed(seed)}</span>}
    >
      {roll && label ? (
        // A new key throws the dice again, even if they show the same faces.
        <div key={history.lastIndexOf(roll)} className="stack">
          <DiceRoll label={label.join(" · ")} roll={roll} />
          {roll.opponent && <DiceRoll label={terms.opponent} roll={roll.opponent} />}
        </div>
      ) : (
        <div className="book-roll">
          <div>
            <Die part="unused" face="?" />
            <Die part="unused" face="?" />
          </div>
          <p className="small muted">{text.none}</p>
        </div>
      )}
      <History events={history} />
    </Panel>
  );
}
