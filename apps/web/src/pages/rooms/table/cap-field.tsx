import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { SelectField } from "../../../ui/fields.js";
import { messages } from "../messages.js";

interface CapFieldProps {
  readonly value: number | undefined;
  onChange(cap: number | null): void;
}

const USUAL_CAPS = [0, 1, 2, 3, 4, 5, 6, 8, 10];

export function CapField({ value, onChange }: CapFieldProps): ReactNode {
  const text = useText(messages);
  const caps = [...new Set([...USUAL_CAPS, value ?? 0])].sort((a, b) => a - b).map(String);
  return (
    <SelectField
      label={text.cap}
      value={String(value ?? "")}
      options={[
        { value: "", label: text.none },
        ...caps.map((cap) => ({ value: cap, label: cap })),
      ]}
      onChange={(cap) => onChange(cap === "" ? null : Number(cap))}
    />
  );
}
