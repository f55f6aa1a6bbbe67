import type { Range, SpawnTable, TableDefinition } from "@oddsmith/room-spawner";
import type { ReactNode } from "react";
import { useText } from "../../state/language.js";
import { NumberField, SelectField, Slider } from "../../ui/fields.js";
import { messages } from "./messages.js";
import { LIMITS, plain } from "./setup.js";

interface RoomFieldsProps {
  readonly table: SpawnTable;
  onEdit(change: TableDefinition): void;
}

const MODES = ["count", "budget"] as const;

/** The fields that concern a whole room: how much goes in it, and how far apart. */
export function RoomFields({ table, onEdit }: RoomFieldsProps): ReactNode {
  const text = useText(messages);
  const mode = table.budget ? "budget" : "count";
  const amount = plain(table[mode] ?? { min: 0, max: 0 });
  const most = table.budget ? LIMITS.amount : LIMITS.enemies;
  const setAmount = (range: Range): void => onEdit({ [mode]: range });
  return (
    <div className="fields rooms-room-fields">
      <SelectField
        label={text.sizedBy}
        value={mode}
        options={MODES.map((value) => ({ value, label: text.modes[value] }))}
        onChange={(next) => onEdit({ [next]: amount })}
      />
      <NumberField
        label={text.min}
        min={0}
        max={amount.max}
        value={amount.min}
        onChange={(min) => setAmount({ ...amount, min })}
      />
      <NumberField
        label={text.max}
        min={amount.min}
        max={most}
        value={amount.max}
        onChange={(max) => setAmount({ ...amount, max })}
      />
      <Slider
        label={text.spacing}
        min={0}
        max={300}
        step={10}
        value={table.placement?.spacing ?? 0}
        onChange={(spacing) => onEdit({ placement: { spacing } })}
      />
    </div>
  );
}
