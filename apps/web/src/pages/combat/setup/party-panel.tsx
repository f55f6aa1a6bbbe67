import { type ReactNode, useRef } from "react";
import { useText } from "../../../state/language.js";
import { Button } from "../../../ui/button.js";
import { seriesColor } from "../../../ui/figures.js";
import { Panel } from "../../../ui/page.js";
import { combatMessages } from "../messages.js";
import { MemberFields } from "./member-fields.js";
import { type Member, PARTY_LIMIT } from "./setup.js";

const RECRUIT = {
  def: 10,
  hp: 80,
  hpMax: 80,
  hits: 0,
  distance: 2,
  line: "front",
  status: "normal",
} as const;

interface PartyPanelProps {
  readonly members: readonly Member[];
  onChange(members: readonly Member[]): void;
}

export function PartyPanel({ members, onChange }: PartyPanelProps): ReactNode {
  const text = useText(combatMessages).party;
  const addButton = useRef<HTMLButtonElement>(null);
  const names = members.map(({ name }) => name);
  const isFull = members.length >= PARTY_LIMIT;

  const add = (): void => {
    let number = members.length + 1;
    while (names.includes(text.recruit(number))) number += 1;
    if (!isFull) onChange([...members, { ...RECRUIT, name: text.recruit(number) }]);
  };
  const remove = (index: number): void => {
    onChange(members.toSpliced(index, 1));
    addButton.current?.focus();
  };
  // Rows are keyed by place, since a name changes as it is typed.
  const rows = [...members.entries()].map(([place, member]) => (
    <MemberFields
      key={place}
      member={member}
      color={seriesColor(place)}
      otherNames={names.toSpliced(place, 1)}
      onChange={(changed) => onChange(members.with(place, changed))}
      onRemove={() => remove(place)}
    />
  ));
  return (
    <Panel
      title={text.title}
      actions={
        <Button ref={addButton} aria-disabled={isFull} onClick={add}>
          {isFull ? text.full : text.add}
        </Button>
      }
    >
      <div className="combat-members">{rows}</div>
    </Panel>
  );
}
