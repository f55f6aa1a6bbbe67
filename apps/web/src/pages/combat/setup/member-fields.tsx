import type { ReactNode } from "react";
import { useText } from "../../../state/language.js";
import { Button, singleClick } from "../../../ui/button.js";
import { NumberField, SelectField, TextField } from "../../../ui/fields.js";
import { combatMessages } from "../messages.js";
import { type Member, STATUSES } from "./members.js";
import { NAME_LIMIT, RANGES, type StatName } from "./ranges.js";

const STATS: readonly StatName[] = ["def", "hp", "hpMax", "hits", "distance"];
const LINES = ["front", "back"] as const;

interface MemberFieldsProps {
  readonly member: Member;
  readonly color: string;
  readonly otherNames: readonly string[];
  onChange(changes: Partial<Member>): void;
  /** The last hero has none. */
  readonly onRemove: (() => void) | undefined;
}

export function MemberFields({
  member,
  color,
  otherNames,
  onChange,
  onRemove,
}: MemberFieldsProps): ReactNode {
  const text = useText(combatMessages);
  const holds = (name: string): boolean => name.trim() !== "" && !otherNames.includes(name);

  return (
    <fieldset className="combat-member" aria-label={member.name} style={{ borderColor: color }}>
      <TextField
        label={text.party.name}
        value={member.name}
        maxLength={NAME_LIMIT}
        rule={{ holds, message: text.party.badName }}
        onChange={(name) => onChange({ name })}
      />
      {STATS.map((stat) => (
        <NumberField
          key={stat}
          label={text.party.stats[stat]}
          value={member[stat]}
          onChange={(value) => onChange({ [stat]: value })}
          {...RANGES[stat]}
        />
      ))}
      <SelectField
        label={text.party.line}
        value={member.line}
        options={LINES.map((value) => ({ value, label: text.party.lines[value] }))}
        onChange={(line) => onChange({ line })}
      />
      <SelectField
        label={text.party.status}
        value={member.status}
        options={STATUSES.map((value) => ({ value, label: text.party.statuses[value] }))}
        onChange={(status) => onChange({ status })}
      />
      <Button
        variant="quiet"
        aria-label={text.party.remove(member.name)}
        disabled={!onRemove}
        onClick={onRemove && singleClick(onRemove)}
      >
        ×
      </Button>
    </fieldset>
  );
}
