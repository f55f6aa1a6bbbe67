import { type ReactNode, useState } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { NumberField, SelectField, TextField } from "../../../ui/fields.js";
import { combatMessages } from "../messages.js";
import { type Member, NAME_LIMIT, RANGES, STATUSES, type StatName } from "./setup.js";

const STATS: readonly StatName[] = ["def", "hp", "hpMax", "hits", "distance"];
const LINES = ["front", "back"] as const;

interface MemberFieldsProps {
  readonly member: Member;
  readonly color: string;
  readonly otherNames: readonly string[];
  onChange(member: Member): void;
  onRemove(): void;
}

export function MemberFields({
  member,
  color,
  otherNames,
  onChange,
  onRemove,
}: MemberFieldsProps): ReactNode {
  const text = useText(combatMessages);
  const [refusedName, setRefusedName] = useState<string>();
  const change = (changes: Partial<Member>): void => onChange({ ...member, ...changes });
  const rename = (name: string): void => {
    const isUsable = name.trim() !== "" && !otherNames.includes(name);
    setRefusedName(isUsable ? undefined : name);
    if (isUsable) change({ name });
  };
  return (
    <fieldset
      className="combat-member"
      aria-label={member.name}
      style={{ borderColor: color }}
      onBlur={() => setRefusedName(undefined)}
    >
      <TextField
        label={text.party.name}
        value={refusedName ?? member.name}
        maxLength={NAME_LIMIT}
        onChange={rename}
      />
      {STATS.map((stat) => (
        <NumberField
          key={stat}
          label={text.party.stats[stat]}
          value={member[stat]}
          onChange={(value) => change({ [stat]: value })}
          {...RANGES[stat]}
        />
      ))}
      <SelectField
        label={text.party.line}
        value={member.line}
        options={LINES.map((value) => ({ value, label: text.party.lines[value] }))}
        onChange={(line) => change({ line })}
      />
      <SelectField
        label={text.party.status}
        value={member.status}
        options={STATUSES.map((value) => ({ value, label: text.party.statuses[value] }))}
        onChange={(status) => change({ status })}
      />
      <Button
        variant="quiet"
        aria-label={text.party.remove(member.name)}
        disabled={otherNames.length === 0}
        onClick={onRemove}
      >
        ×
      </Button>
      {refusedName !== undefined && (
        <p className="field-error" role="alert">
          {text.party.badName}
        </p>
      )}
    </fieldset>
  );
}
