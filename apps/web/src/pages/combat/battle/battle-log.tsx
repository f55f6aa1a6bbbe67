import type { EncounterEvent, EncounterStep } from "@oddsmith/combat-ai/encounter";
import { type ReactNode, useEffect, useRef } from "react";
import { useText } from "../../../state/language.js";
import { ScrollArea } from "../../../ui/scroll-area.js";
import { battleMessages } from "./messages.js";
import { useWording } from "./use-wording.js";

/** Enough for any ordinary battle, and few enough to draw at once in an endless one. */
const LINE_LIMIT = 150;

/** These follow from the event before them, and share its line. */
const RESULTS: readonly EncounterEvent["kind"][] = ["damaged", "healed", "buff_added", "defeated"];

interface BattleLogProps extends EncounterStep {
  /** The enemy choice that is being explained. */
  readonly shown?: EncounterEvent;
  onShow(event: EncounterEvent): void;
}

export function BattleLog({ encounter, events, shown, onShow }: BattleLogProps): ReactNode {
  const text = useText(battleMessages);
  const wording = useWording(encounter);
  const area = useRef<HTMLElement>(null);
  useEffect(() => {
    if (events.length > 0) area.current?.scrollTo(0, area.current.scrollHeight);
  }, [events]);

  const lines: { key: number; event: EncounterEvent; results: EncounterEvent[] }[] = [];
  events.forEach((event, key) => {
    if (RESULTS.includes(event.kind)) lines.at(-1)?.results.push(event);
    else lines.push({ key, event, results: [] });
  });
  return (
    <ScrollArea ref={area} label={text.log} className="combat-log well small">
      <ol className="plain-list">
        {lines.slice(-LINE_LIMIT).map(({ key, event, results }) => (
          <li key={key} data-kind={event.kind}>
            {wording.event(event)}{" "}
            <span className="muted">{results.map(wording.event).join(" ")}</span>
            {event.kind === "target_picked" && (
              <button type="button" aria-pressed={event === shown} onClick={() => onShow(event)}>
                {text.why}
              </button>
            )}
          </li>
        ))}
      </ol>
    </ScrollArea>
  );
}
