import {
  type Action,
  type Encounter,
  isStanding,
  type Player,
} from "@oddsmith/combat-ai/encounter";
import { sampleRules } from "@oddsmith/samples/combat";
import { type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { SelectField } from "../../../ui/fields.js";
import { battleMessages } from "./messages.js";
import { useWording } from "./use-wording.js";

interface ActionBarProps {
  readonly encounter: Encounter;
  readonly player: Player;
  onAction(action: Action): void;
  onAutoplay(): void;
}

/** The wanted id while it is among `ids`, and otherwise the first of them. */
function useAim(ids: readonly string[]): [string, (id: string) => void] {
  const [wanted, setWanted] = useState("");
  return [ids.includes(wanted) ? wanted : (ids[0] ?? ""), setWanted];
}

export function ActionBar({ encounter, player, onAction, onAutoplay }: ActionBarProps): ReactNode {
  const text = useText(battleMessages);
  const { name: nameOf } = useWording(encounter);
  const { playerId } = player;
  const enemies = encounter.enemies.filter(isStanding).map(({ id }) => id);
  const allies = encounter.players.filter(isStanding).map((ally) => ally.playerId);
  const [enemy, setEnemy] = useAim(enemies);
  const [ally, setAlly] = useAim(allies);
  const aims = { enemy, ally, self: playerId };

  const abilities = (kind: "skill" | "item"): ReactNode =>
    Object.entries(player[`${kind}s`] ?? {}).map(([name, left]) => {
      const target = aims[sampleRules[`${kind}s`]?.[name]?.aim ?? "self"];
      return (
        <Button
          key={name}
          disabled={left === 0}
          onClick={() => onAction({ kind, playerId, name, target })}
        >
          {nameOf(name)} <span className="muted">×{left}</span>
        </Button>
      );
    });

  return (
    <>
      <div className="combat-turn">
        <h3 aria-live="polite">{text.turn(playerId, encounter.round)}</h3>
        <SelectField
          label={text.enemy}
          value={enemy}
          options={enemies.map((value) => ({ value, label: nameOf(value) }))}
          onChange={setEnemy}
        />
        <SelectField
          label={text.ally}
          value={ally}
          options={allies.map((value) => ({ value, label: value }))}
          onChange={setAlly}
        />
      </div>
      <div className="row">
        <Button
          variant="primary"
          onClick={() => onAction({ kind: "attack", playerId, target: enemy })}
        >
          {text.attack}
        </Button>
        {abilities("skill")}
        {abilities("item")}
        <Button onClick={() => onAction({ kind: "flee", playerId })}>{text.flee}</Button>
        <Button variant="quiet" onClick={onAutoplay}>
          {text.autoplay}
        </Button>
      </div>
    </>
  );
}
