import type { Cell } from "@oddsmith/tactics-diagnosis";
import type { SquadPlayer } from "@oddsmith/tactics-diagnosis/squad";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { locales } from "../messages.js";

interface PlayerCardProps {
  readonly player: SquadPlayer;
  /** Where he plays, unless he is on the bench. */
  readonly cell: Cell | undefined;
  readonly isSelected: boolean;
  onPick(): void;
}

const OUTFIELD_RATINGS = ["pace", "passing", "stamina"] as const;
const KEEPER_RATINGS = ["gk_stopping", "gk_distribution"] as const;

export function PlayerCard({ player, cell, isSelected, onPick }: PlayerCardProps): ReactNode {
  const locale = useText(locales);
  const { name, positions, attributes } = player;
  const ratings = (positions.includes("GK") ? KEEPER_RATINGS : OUTFIELD_RATINGS).flatMap((key) => {
    const value = attributes[key];
    return value === undefined ? [] : `${locale.attributes[key]} ${Math.round(value * 100)}`;
  });
  return (
    <button type="button" className="tactics-player" aria-pressed={isSelected} onClick={onPick}>
      <span className="tactics-player-cell">{cell}</span>
      <span>
        <b>{name}</b> <span className="muted">{positions.join(" ")}</span>
      </span>
      <span className="muted">{ratings.join(" · ")}</span>
    </button>
  );
}
