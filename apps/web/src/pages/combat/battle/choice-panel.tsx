import type { OddsExplanation } from "@oddsmith/combat-ai";
import type { EncounterEvent, EncounterStep } from "@oddsmith/combat-ai/encounter";
import { type ReactNode, useState } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { Panel } from "../../../ui/page.js";
import { Exclusions } from "../odds/exclusions.js";
import { ScoreBars } from "../odds/score-bars.js";
import { BattleLog } from "./battle-log.js";
import { battleMessages } from "./messages.js";
import { useWording } from "./use-wording.js";

interface ChoicePanelProps extends EncounterStep {
  readonly next?: OddsExplanation;
}

/** The reasons for one enemy choice: the latest, or the one that was asked about in the log. */
export function ChoicePanel({ encounter, events, next }: ChoicePanelProps): ReactNode {
  const text = useText(battleMessages);
  const format = useFormat();
  const wording = useWording(encounter);
  // A question about an earlier choice lapses when the battle moves on.
  const [asked, setAsked] = useState<{ event: EncounterEvent; during: typeof events }>();
  const choices = events.filter((event) => event.kind === "target_picked");
  const choice =
    choices.find((event) => asked?.during === events && event === asked.event) ?? choices.at(-1);

  const ranked = choice?.explanation.candidates.toSorted((a, b) => a.rank - b.rank);
  const chosen = ranked?.find(({ id }) => id === choice?.explanation.picked);
  const rows =
    ranked?.map(({ id, rank, terms, noise, total }) => ({
      label: `${rank}. ${id}`,
      terms: { ...terms, noise },
      score: total,
      isPicked: id === chosen?.id,
    })) ?? next?.candidates.map(({ id, terms, score }) => ({ label: id, terms, score }));

  let summary = choice ? wording.event(choice) : next && text.noChoice;
  if (choice && chosen) {
    summary = text.choice(
      wording.name(choice.actor),
      chosen.id,
      chosen.rank,
      format.chance(chosen.rankChance, 0),
    );
  }
  return (
    <Panel verb="explain" title={text.whyTitle} className="combat-choice">
      <p aria-live="polite">{summary}</p>
      <ScoreBars rows={rows ?? []} />
      <Exclusions excluded={(choice?.explanation ?? next)?.excluded ?? []} />
      <BattleLog
        encounter={encounter}
        events={events}
        shown={choice}
        onShow={(event) => setAsked({ event, during: events })}
      />
    </Panel>
  );
}
