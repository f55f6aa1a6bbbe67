import type { OddsExplanation } from "@oddsmith/combat-ai";
import { type Encounter, waitingPlayers } from "@oddsmith/combat-ai/encounter";
import type { ReactNode } from "react";
import { useFormat, useText } from "../../../state/language.js";
import { seriesColor } from "../../../ui/figures.js";
import { FighterCard } from "./fighter-card.js";
import { battleMessages } from "./messages.js";
import { useWording } from "./use-wording.js";

interface ArenaProps {
  readonly encounter: Encounter;
  /** The odds of the next enemy attack, while there is one to come. */
  readonly next?: OddsExplanation;
}

export function Arena({ encounter, next }: ArenaProps): ReactNode {
  const text = useText(battleMessages);
  const format = useFormat();
  const wording = useWording(encounter);
  const [active] = waitingPlayers(encounter);
  const chanceOf = (hero: string): number =>
    next?.candidates.find(({ id }) => id === hero)?.chance ?? 0;
  return (
    <div className="combat-arena well">
      <ul className="plain-list">
        {encounter.enemies.map(({ id, monster }) => (
          <FighterCard key={id} name={wording.name(id)} monster={monster} wording={wording} />
        ))}
      </ul>
      <ul className="plain-list">
        {encounter.players.map((player, index) => (
          <FighterCard
            key={player.playerId}
            name={player.playerId}
            monster={player.monster}
            color={seriesColor(index)}
            isActive={player === active}
            hasFled={player.hasFled}
            note={next && text.nextAttack(format.chance(chanceOf(player.playerId), 0))}
            wording={wording}
          />
        ))}
      </ul>
    </div>
  );
}
