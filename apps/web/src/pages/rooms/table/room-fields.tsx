import type { SpawnTable } from "@oddsmith/room-spawner";
import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import type { Form } from "../../../ui/editor/form.js";
import { NumberField, SelectField, Slider } from "../../../ui/fields.js";
import { LIMITS } from "../limits.js";
import { messages } from "../messages.js";

interface RoomFieldsProps {
  readonly table: SpawnTable;
  readonly form: Form;
}

const MODES = ["count", "budget"] as const;

/** The fields that concern a whole room: how much goes in it, how far apart, and its vars. */
export function RoomFields({ table, form }: RoomFieldsProps): ReactNode {
  const text = useText(messages);
  const mode = table.budget ? "budget" : "count";
  const amount = table[mode];
  const vars = Object.entries(table.vars ?? {}).slice(0, LIMITS.types);
  return (
    <div className="fields rooms-room-fields">
      {typeof amount === "object" && (
        <>
          <SelectField
            label={text.sizedBy}
            value={mode}
            options={MODES.map((value) => ({ value, label: text.modes[value] }))}
            onChange={(next) => form.patch([[mode]], [[next], amount])}
          />
          <NumberField
            label={text.min}
            min={0}
            max={amount.max}
            value={amount.min}
            onChange={(min) => form.patch([[mode], { ...amount, min }])}
          />
          <NumberField
            label={text.max}
            min={amount.min}
            max={table.budget ? LIMITS.amount : LIMITS.enemies}
            value={amount.max}
            onChange={(max) => form.patch([[mode], { ...amount, max }])}
          />
        </>
      )}
      {vars.map(
        ([name, value]) =>
          typeof value === "number" && (
            <NumberField
              key={name}
              label={name}
              min={-LIMITS.amount}
              max={LIMITS.amount}
              step={Number.isInteger(value) ? 1 : 0.1}
              value={value}
              onChange={(next) => form.patch([["vars", name], next])}
            />
          ),
      )}
      {table.room && (
        <Slider
          label={text.spacing}
          min={0}
          max={300}
          step={10}
          value={table.placement?.spacing ?? 0}
          onChange={(spacing) => form.patch([["placement", "spacing"], spacing])}
        />
      )}
    </div>
  );
}
