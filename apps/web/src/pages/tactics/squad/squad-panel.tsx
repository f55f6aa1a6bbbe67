import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { TextField } from "../../../ui/fields.js";
import { Panel } from "../../../ui/page.js";
import { ScrollArea } from "../../../ui/scroll-area.js";
import type { Desk } from "../club/use-desk.js";
import { refilled, withPlayer } from "../draft.js";
import { messages } from "../messages.js";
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
  const { name, players } = squad.value;
  const { search, setSearch, shown, hidden } = useSearch(players, SHOWN_PLAYERS);
  const slot = draft.formation[selected];
  const cells = new Map(draft.formation.map(({ cell, player }) => [player?.id, cell]));

  const refill = (
    <Button onClick={() => edit(refilled(draft, desk.pool))}>{text.pickStrongest}</Button>
  );
  return (
    <Panel title={name ?? text.squad} className="tactics-wide" actions={refill}>
      {slot && <p className="muted small">{text.pickFor(slot.cell)}</p>}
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
