import type { SquadPlayer } from "@oddsmith/tactics-diagnosis/squad";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { Panel } from "../../../ui/page.js";
import { ScrollArea } from "../../../ui/scroll-area.js";
import { refilled, withPlayer } from "../draft.js";
import { locales, messages } from "../messages.js";
import type { Desk } from "../use-desk.js";
import { ImportSquad } from "./import-squad.js";

interface SquadPanelProps {
  readonly desk: Desk;
  readonly selected: number;
}

const OUTFIELD_RATINGS = ["pace", "passing", "stamina"] as const;
const KEEPER_RATINGS = ["gk_stopping", "gk_distribution"] as const;

export function SquadPanel({ desk, selected }: SquadPanelProps): ReactNode {
  const text = useText(messages);
  const locale = useText(locales);
  const { draft, edit, squad } = desk;
  const slot = draft.formation[selected];
  const cells = new Map(draft.formation.map(({ cell, player }) => [player?.id, cell]));

  const drawPlayer = ({ id, name, positions, attributes }: SquadPlayer): ReactNode => {
    const shown = positions.includes("GK") ? KEEPER_RATINGS : OUTFIELD_RATINGS;
    const ratings = shown.flatMap((attribute) => {
      const value = attributes[attribute];
      return value === undefined
        ? []
        : `${locale.attributes[attribute]} ${Math.round(value * 100)}`;
    });
    return (
      <li key={id}>
        <button
          type="button"
          className="tactics-player"
          aria-pressed={slot?.player?.id === id}
          onClick={() =>
            slot && edit(withPlayer(draft, selected, { id, name, positions, attributes }))
          }
        >
          <span className="tactics-player-cell">{cells.get(id)}</span>
          <span>
            <b>{name}</b> <span className="muted">{positions.join(" ")}</span>
          </span>
          <span className="muted">{ratings.join(" · ")}</span>
        </button>
      </li>
    );
  };

  return (
    <Panel title={squad.value.name ?? text.squad} className="tactics-wide">
      <div className="row">
        <Button onClick={() => edit(refilled(draft, squad.value))}>{text.fillByPosition}</Button>
        <ImportSquad onImport={desk.signSquad} />
      </div>
      {slot && <p className="muted small">{text.pickFor(slot.cell)}</p>}
      <ScrollArea label={text.squad} className="tactics-squad">
        <ul className="plain-list">{squad.value.players.map(drawPlayer)}</ul>
      </ScrollArea>
    </Panel>
  );
}
