import type { EnemyType, SpawnTable } from "@oddsmith/room-spawner";
import { type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import { Button, singleClick } from "../../../ui/button.js";
import { NumberField, Slider } from "../../../ui/fields.js";
import { LIMITS } from "../limits.js";
import { messages } from "../messages.js";
import { Sprite } from "../sprite.js";
import { CapField } from "./cap-field.js";

interface TypeFieldsProps {
  readonly name: string;
  readonly type: EnemyType;
  readonly table: SpawnTable;
  /** Null removes the field. */
  onChange(field: keyof EnemyType, value: unknown): void;
  onRemove(): void;
}

const USUAL_WEIGHT_LIMIT = 10;

/** The end of the weights' sliders. It only grows, or a slider would shrink under the pointer. */
function useWeightLimit({ types }: SpawnTable): number {
  const [limit, setLimit] = useState(USUAL_WEIGHT_LIMIT);
  const heaviest = Math.max(...Object.values(types).map(({ weight }) => Number(weight) || 0));
  if (heaviest > limit) setLimit(heaviest);
  return limit;
}

/** A type's numbers. What is a formula, or is up to a pool, is left to the text. */
export function TypeFields({ name, type, table, onChange, onRemove }: TypeFieldsProps): ReactNode {
  const text = useText(messages);
  const weightLimit = useWeightLimit(table);
  const { weight, pack } = type;
  return (
    <fieldset className="rooms-entry-fields" aria-label={name}>
      <div className="rooms-type-name">
        <strong className="rooms-name">
          <Sprite type={name} table={table} /> {name}
        </strong>
        <Button variant="quiet" aria-label={text.removeType(name)} onClick={singleClick(onRemove)}>
          ×
        </Button>
      </div>
      {!table.pools && typeof weight === "number" && (
        <Slider
          label={text.weight}
          min={0}
          max={weightLimit}
          step={0.5}
          value={weight}
          onChange={(next) => onChange("weight", next)}
        />
      )}
      <CapField value={type.cap} onChange={(cap) => onChange("cap", cap)} />
      <NumberField
        label={text.guaranteed}
        min={0}
        max={LIMITS.enemies}
        value={type.guaranteed}
        onChange={(next) => onChange("guaranteed", next)}
      />
      {typeof pack === "object" && (
        <NumberField
          label={text.pack}
          min={1}
          max={LIMITS.enemies}
          value={pack.max}
          onChange={(max) => onChange("pack", { min: Math.min(pack.min, max), max })}
        />
      )}
      {table.budget && (
        <NumberField
          label={text.cost}
          min={1}
          max={LIMITS.amount}
          value={type.cost}
          onChange={(cost) => onChange("cost", cost)}
        />
      )}
    </fieldset>
  );
}
