import type { EnemyType, SpawnTable, TypeDefinition } from "@oddsmith/room-spawner";
import type { ReactNode } from "react";
import { useText } from "../../state/language.js";
import { NumberField, Slider } from "../../ui/fields.js";
import { CapField } from "./cap-field.js";
import { messages } from "./messages.js";
import { LIMITS, plain } from "./setup.js";
import { Sprite } from "./sprite.js";

interface TypeFieldsProps {
  readonly name: string;
  readonly type: EnemyType;
  readonly table: SpawnTable;
  onChange(change: TypeDefinition): void;
}

const USUAL_WEIGHT_LIMIT = 10;

export function TypeFields({ name, type, table, onChange: edit }: TypeFieldsProps): ReactNode {
  const text = useText(messages);
  const pack = plain(type.pack);
  const heaviest = Math.max(...Object.values(table.types).map(({ weight }) => plain(weight)));
  return (
    <fieldset className="rooms-entry-fields" aria-label={name}>
      <strong className="rooms-name">
        <Sprite type={name} table={table} />
        {name}
      </strong>
      <Slider
        label={text.weight}
        min={0}
        max={Math.max(USUAL_WEIGHT_LIMIT, heaviest)}
        step={0.5}
        value={plain(type.weight)}
        onChange={(weight) => edit({ weight })}
      />
      <CapField value={type.cap} onChange={(cap) => edit({ cap })} />
      <NumberField
        label={text.guaranteed}
        min={0}
        max={LIMITS.enemies}
        value={type.guaranteed}
        onChange={(guaranteed) => edit({ guaranteed })}
      />
      <NumberField
        label={text.pack}
        min={1}
        max={LIMITS.enemies}
        value={pack.max}
        onChange={(max) => edit({ pack: { min: Math.min(pack.min, max), max } })}
      />
      {table.budget && (
        <NumberField
          label={text.cost}
          min={1}
          max={LIMITS.amount}
          value={type.cost}
          onChange={(cost) => edit({ cost })}
        />
      )}
    </fieldset>
  );
}
