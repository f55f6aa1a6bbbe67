import { explainLineUp, type LineUpExplanation } from "@oddsmith/tactics-diagnosis/squad";
import { type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { TextField } from "../../../ui/fields.js";
import { Panel } from "../../../ui/page.js";
import { ScrollArea } from "../../../ui/scroll-area.js";
import type { Desk } from "../club/use-desk.js";
import { type Draft, toDraft, withPlayer } from "../draft.js";
import { messages } from "../messages.js";
import { fitOf } from "./fit.js";
import { Picks } from "./picks.js";
import { PlayerCard } from "./player-card.js";
import { useSearch } from "./use-search.js";

interface SquadPanelProps {
  readonly desk: Desk;
  readonly selected: number;
}

const SHOWN_PLAYERS = 40;

export function SquadPanel({ desk, selected }: SquadPanelProps): ReactNode {
  const text = useText(messages);
  const { draft, edit, squad } = desk;
  const { name, players } = squad;
  const { search, setSearch, shown, hidden } = useSearch(players, SHOWN_PLAYERS);
  const slot = draft.formation[selected];
  const cells = new Map(draft.formation.map(({ cell, player }) => [player?.id, cell]));

  const [picked, setPicked] = useState<{ draft: Draft; lineUp: LineUpExplanation }>();

  const pickEleven = (): void => {
    const { vocabulary } = desk.pool;
    const open = draft.formation.map(({ cell, role }) => ({ cell, role }));
    const lineUp = explainLineUp(open, squad, vocabulary);
    const next = toDraft({ ...draft, formation: lineUp.formation }, vocabulary);
    setPicked({ draft: next, lineUp });
    edit(next);
  };
  const refill = <Button onClick={pickEleven}>{text.pickEleven}</Button>;

  return (
    <Panel title={name ?? text.squad} className="tactics-wide" actions={refill}>
      {picked?.draft === draft && <Picks lineUp={picked.lineUp} />}
      {slot && (
        <p className="muted small">
          {text.pickFor(slot.cell)} {text.ratedOutOf(desk.scale)}
        </p>
      )}
      {(players.length > SHOWN_PLAYERS || search !== "") && (
        <TextField label={text.searchPlayers(players.length)} value={search} onChange={setSearch} />
      )}
      <ScrollArea label={text.squadList} className="tactics-squad">
        <ul className="plain-list">
          {shown.map((player) => (
            <li key={player.id}>
              <PlayerCard
                player={player}
                cell={cells.get(player.id)}
                fit={slot && fitOf(player, slot, desk)}
                scale={desk.scale}
                isSelected={slot?.player?.id === player.id}
                onPick={() => slot && edit(withPlayer(draft, selected, player))}
              />
            </li>
          ))}
        </ul>
        {shown.length === 0 && <p className="muted small">{text.nothingFound}</p>}
        {hidden > 0 && <p className="muted small">{text.andMore(hidden)}</p>}
      </ScrollArea>
    </Panel>
  );
}
