import type { EncounterStep, Outcome } from "@oddsmith/combat-ai/encounter";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { Notice } from "../../../ui/notice.js";
import { battleMessages } from "./messages.js";
import { useWording } from "./use-wording.js";

const TONES = { won: "good", lost: "warn", fled: "neutral" } as const;

interface ResultProps extends EncounterStep {
  readonly outcome: Outcome;
  onRestart(): void;
}

export function Result({ encounter, events, outcome, onRestart }: ResultProps): ReactNode {
  const text = useText(battleMessages);
  const wording = useWording(encounter);
  const payments = events.filter((event) => event.kind === "rewarded");
  return (
    <>
      <Notice tone={TONES[outcome]} title={text.outcomes[outcome]}>
        <ul className="plain-list columns combat-rewards">
          {payments.map((payment) => (
            <li key={payment.target}>{wording.event(payment)}</li>
          ))}
          {payments.length === 0 && <li>{text.noRewards}</li>}
        </ul>
      </Notice>
      <div className="row">
        <Button variant="primary" onClick={onRestart}>
          {text.again}
        </Button>
      </div>
    </>
  );
}
