import type { BattleMonster } from "@oddsmith/combat-ai/encounter";
import type { CSSProperties, ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Track } from "../../../ui/figures.js";
import { battleMessages } from "./messages.js";
import type { Wording } from "./use-wording.js";

const SHIELD = "M12 2l8 3v6.5c0 4.6-3.2 8.6-8 10.5-4.8-1.9-8-5.9-8-10.5V5z";
const BEAST = "M3 2l5.5 4.5h7L21 2v10l-6 9.5H9L3 12zM6.5 11l1.5 3h3zM17.5 11L16 14h-3z";

interface FighterCardProps {
  readonly name: string;
  readonly monster: BattleMonster;
  /** A hero's color. An enemy has none. */
  readonly color?: string;
  readonly isActive?: boolean;
  readonly hasFled?: boolean;
  readonly note?: string;
  readonly wording: Wording;
}

export function FighterCard({
  name,
  monster,
  color,
  isActive,
  hasFled,
  note,
  wording,
}: FighterCardProps): ReactNode {
  const text = useText(battleMessages);
  const { hp, hpMax, buffs = [] } = monster;
  const isOut = hp <= 0 || hasFled;
  const style = { "--fighter": color ?? "var(--bad)" } as CSSProperties;
  return (
    <li className="combat-fighter" style={style} aria-current={isActive} data-out={isOut}>
      <div className="combat-fighter-name">
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={color ? SHIELD : BEAST} fillRule="evenodd" />
        </svg>
        <strong>{name}</strong>
      </div>
      <Track share={Math.min(hp / hpMax, 1)} />
      <span className="small">
        {hp}/{hpMax} {text.hp}
      </span>
      {isOut && <span className="small muted">{hasFled ? text.gone : text.down}</span>}
      {!isOut && note && <span className="small muted">{note}</span>}
      {!isOut && buffs.length > 0 && (
        <span className="small combat-buffs">{buffs.map(wording.buff).join(", ")}</span>
      )}
    </li>
  );
}
